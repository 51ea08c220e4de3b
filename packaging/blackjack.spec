# PyInstaller's recipe, for Linux and macOS. Run it through build.py, which makes the icons first.

import sys

sys.path.insert(0, SPECPATH)
from bundle import contents, icons, licences, macos, project

analysis = Analysis(
    [str(project.PACKAGING / "entry.py")],
    pathex=[str(project.ROOT / "app")],
    datas=contents.resources(),
    # miniaudio and numpy.random import these from C, where PyInstaller cannot see them.
    hiddenimports=["_cffi_backend", "secrets", *contents.game_modules()],
    excludes=contents.UNUSED_MODULES,
)
binaries = contents.pruned(analysis.binaries)
datas = contents.pruned(analysis.datas)
datas += licences.gather(binaries, analysis.pure)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=project.NAME,
    console=False,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name=project.NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=project.APP.name,
        icon=str(icons.ICNS),
        bundle_identifier=project.IDENTIFIER,
        version=project.VERSION,
        info_plist={
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": macos.LANGUAGES,
            "CFBundleVersion": project.VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": macos.OLDEST,
            "NSHighResolutionCapable": True,
        },
    )
