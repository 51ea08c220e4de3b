; Installs for the current user, so it needs no administrator. bundle/windows.py defines the values.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Blackjack"
BrandingText "Blackjack ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Blackjack"

VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName "Blackjack"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Blackjack installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "${PUBLISHER}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Blackjack"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\blackjack.exe"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)$\n$\n$_CLICK"
; The page's second tick box.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(SHORTCUT)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddToDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVES)"

!include LogicLib.nsh
!include WinVer.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer follows the language of Windows. The first is for any other.
!macro Words LANGUAGE WELCOME SHORTCUT REMOVES TOO_OLD CLOSE_IT
    LangString WELCOME ${LANGUAGE} "${WELCOME}"
    LangString SHORTCUT ${LANGUAGE} "${SHORTCUT}"
    LangString REMOVES ${LANGUAGE} "${REMOVES}"
    LangString TOO_OLD ${LANGUAGE} "${TOO_OLD}"
    LangString CLOSE_IT ${LANGUAGE} "${CLOSE_IT}"
!macroend

!insertmacro MUI_LANGUAGE English
!insertmacro Words ${LANG_ENGLISH} \
    "This installs Blackjack for you alone, and needs no administrator. Any saved games are kept." \
    "Put a shortcut on the desktop" \
    "This removes Blackjack. Your saved games and settings stay." \
    "Blackjack needs Windows 10 version 1809 or later." \
    "Close Blackjack, then press Retry."
!insertmacro MUI_LANGUAGE German
!insertmacro Words ${LANG_GERMAN} \
    "Blackjack wird nur für dein Konto installiert, ohne Administrator. Spielstände bleiben erhalten." \
    "Verknüpfung auf dem Desktop anlegen" \
    "Blackjack wird entfernt. Spielstände und Einstellungen bleiben erhalten." \
    "Blackjack braucht Windows 10 Version 1809 oder neuer." \
    "Schließe Blackjack und klicke dann auf Wiederholen."
!insertmacro MUI_LANGUAGE Spanish
!insertmacro Words ${LANG_SPANISH} \
    "Blackjack se instala solo para tu cuenta, sin administrador. Las partidas guardadas se conservan." \
    "Crear un acceso directo en el escritorio" \
    "Se quitará Blackjack. Las partidas guardadas y los ajustes se conservan." \
    "Blackjack necesita Windows 10 versión 1809 o posterior." \
    "Cierra Blackjack y pulsa Reintentar."
!insertmacro MUI_LANGUAGE French
!insertmacro Words ${LANG_FRENCH} \
    "Blackjack s’installe pour vous seul, sans administrateur. Les parties enregistrées sont conservées." \
    "Créer un raccourci sur le Bureau" \
    "Blackjack va être supprimé. Vos parties et vos réglages sont conservés." \
    "Blackjack nécessite Windows 10 version 1809 ou ultérieure." \
    "Fermez Blackjack, puis cliquez sur Réessayer."
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro Words ${LANG_SIMPCHINESE} \
    "Blackjack 只为当前用户安装，无需管理员权限。已保存的游戏会保留。" \
    "在桌面上创建快捷方式" \
    "即将移除 Blackjack。已保存的游戏和设置会保留。" \
    "Blackjack 需要 Windows 10 1809 或更高版本。" \
    "请关闭 Blackjack，然后点击“重试”。"

; NSIS says Sie and usted, where the game says du and tú. 6030 warns of replacing its sentences.
!pragma warning disable 6030
!macro Informal LANGUAGE CLICK INSTALLING INSTALLED CONFIRM REMOVING UNWRITABLE
    LangString ^ClickNext ${LANGUAGE} "${CLICK}"
    LangString ^ClickInstall ${LANGUAGE} "${CLICK}"
    LangString ^ClickUninstall ${LANGUAGE} "${CLICK}"
    LangString MUI_TEXT_INSTALLING_SUBTITLE ${LANGUAGE} "${INSTALLING}"
    LangString MUI_TEXT_FINISH_INFO_TEXT ${LANGUAGE} "${INSTALLED}"
    LangString MUI_UNTEXT_CONFIRM_SUBTITLE ${LANGUAGE} "${CONFIRM}"
    LangString MUI_UNTEXT_UNINSTALLING_SUBTITLE ${LANGUAGE} "${REMOVING}"
    LangString ^FileError ${LANGUAGE} "${UNWRITABLE}$\n$0"
!macroend

!insertmacro Informal ${LANG_GERMAN} \
    "Drücke die Eingabetaste, um fortzufahren." \
    "Blackjack wird installiert." \
    "Blackjack ist installiert." \
    "Blackjack wird von deinem Computer entfernt." \
    "Blackjack wird entfernt." \
    "Diese Datei lässt sich nicht schreiben:"
!insertmacro Informal ${LANG_SPANISH} \
    "Pulsa Intro para continuar." \
    "Se está instalando Blackjack." \
    "Blackjack ya está instalado." \
    "Blackjack se quitará de tu equipo." \
    "Se está quitando Blackjack." \
    "No se puede escribir este archivo:"

Function .onInit
    ; Qt needs this build, which is version 1809.
    ${IfNot} ${AtLeastBuild} 17763
        MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function AddToDesktop
    CreateShortcut "$DESKTOP\Blackjack.lnk" "$INSTDIR\blackjack.exe"
FunctionEnd

; Saved games are in $LOCALAPPDATA\blackjack, which is never touched.
!macro RemoveProgram
    ; A running program cannot be deleted, and must not lose its libraries.
    ${Do}
        Delete "$INSTDIR\blackjack.exe"
        ${IfNot} ${FileExists} "$INSTDIR\blackjack.exe"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "$(CLOSE_IT)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
    ; An older version's libraries would mix with these. The uninstaller is written first, so it
    ; marks the folder as ours even after an interrupted install.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        !insertmacro RemoveProgram
    ${EndIf}
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${FILES}"
    CreateShortcut "$SMPROGRAMS\Blackjack.lnk" "$INSTDIR\blackjack.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Blackjack"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\blackjack.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KIB}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Blackjack.lnk"
    Delete "$DESKTOP\Blackjack.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
