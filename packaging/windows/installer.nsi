; Installs for the current user, so it needs no administrator. bundle/windows.py defines the values.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; A silent install would skip a file that it cannot write, and report success.
AllowSkipFiles off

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
!define SHARING_VIOLATION 32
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

!include FileFunc.nsh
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
    "Close Blackjack and any program that is using this file, then press Retry."
!insertmacro MUI_LANGUAGE German
!insertmacro Words ${LANG_GERMAN} \
    "Blackjack wird nur für dein Konto installiert, ohne Administrator. Spielstände bleiben erhalten." \
    "Verknüpfung auf dem Desktop anlegen" \
    "Blackjack wird entfernt. Spielstände und Einstellungen bleiben erhalten." \
    "Blackjack braucht Windows 10 Version 1809 oder neuer." \
    "Schließe Blackjack und jedes Programm, das diese Datei verwendet, und klicke dann auf Wiederholen."
!insertmacro MUI_LANGUAGE Spanish
!insertmacro Words ${LANG_SPANISH} \
    "Blackjack se instala solo para tu cuenta, sin administrador. Las partidas guardadas se conservan." \
    "Crear un acceso directo en el escritorio" \
    "Se quitará Blackjack. Las partidas guardadas y los ajustes se conservan." \
    "Blackjack necesita Windows 10 versión 1809 o posterior." \
    "Cierra Blackjack y cualquier programa que use este archivo, y pulsa Reintentar."
!insertmacro MUI_LANGUAGE French
!insertmacro Words ${LANG_FRENCH} \
    "Blackjack s’installe pour vous seul, sans administrateur. Les parties enregistrées sont conservées." \
    "Créer un raccourci sur le Bureau" \
    "Blackjack va être supprimé. Vos parties et vos réglages sont conservés." \
    "Blackjack nécessite Windows 10 version 1809 ou ultérieure." \
    "Fermez Blackjack et tout programme qui utilise ce fichier, puis cliquez sur Réessayer."
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro Words ${LANG_SIMPCHINESE} \
    "Blackjack 只为当前用户安装，无需管理员权限。已保存的游戏会保留。" \
    "在桌面上创建快捷方式" \
    "即将移除 Blackjack。已保存的游戏和设置会保留。" \
    "Blackjack 需要 Windows 10 1809 或更高版本。" \
    "请关闭 Blackjack 以及正在使用此文件的程序，然后点击“重试”。"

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
    LangString ^FileError_NoIgnore ${LANGUAGE} "${UNWRITABLE}$\n$0"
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

; For Locate, which gives a file's path in $R9. Aborts if it stays in use.
!macro WaitForFile UN
    Function ${UN}WaitForFile
        ${Do}
            ; An existing file (3), to write and to delete (0x40010000), shared with nobody (0).
            System::Call 'kernel32::CreateFile(t R9, i 0x40010000, i 0, p 0, i 3, i 0, p 0) p .R0 ?e'
            Pop $R1
            ${If} $R0 P<> -1
                System::Call 'kernel32::CloseHandle(p R0)'
                ${Break}
            ${ElseIf} $R1 <> ${SHARING_VIOLATION}
                ${Break}
            ${EndIf}
            MessageBox MB_RETRYCANCEL "$(CLOSE_IT)$\n$\n$R9" /SD IDCANCEL IDRETRY +2
            Abort
        ${Loop}
        Push ""
    FunctionEnd
!macroend
!insertmacro WaitForFile ""
!insertmacro WaitForFile "un."

; Saved games are in $LOCALAPPDATA\blackjack, which is never touched.
!macro RemoveProgram UN
    ; Nothing is removed until all of it can be, so a refusal leaves the old version whole.
    ${Locate} "$INSTDIR" "/L=F /M=blackjack.exe /G=0" ${UN}WaitForFile
    ${Locate} "$INSTDIR\_internal" "/L=F" ${UN}WaitForFile
    Delete "$INSTDIR\blackjack.exe"
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
    ; An older version's libraries would mix with these. The uninstaller is written first, so it
    ; marks the folder as ours even after an interrupted install.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        ${Locate} "$INSTDIR" "/L=F /M=uninstall.exe /G=0" WaitForFile
        !insertmacro RemoveProgram ""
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
    !insertmacro RemoveProgram "un."
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Blackjack.lnk"
    Delete "$DESKTOP\Blackjack.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
