; Installs for the current user, so it needs no administrator. bundle/windows.py defines the values.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Blackjack"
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
!define MUI_FINISHPAGE_RUN "$INSTDIR\blackjack.exe"

!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Saved games are in $LOCALAPPDATA\blackjack, which is never touched.
!macro RemoveProgram
    ; A running program cannot be deleted, and must not lose its libraries.
    retry:
    Delete "$INSTDIR\blackjack.exe"
    IfFileExists "$INSTDIR\blackjack.exe" 0 gone
    MessageBox MB_RETRYCANCEL "Close Blackjack, then press Retry." /SD IDCANCEL IDRETRY retry
    Abort
    gone:
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
    ; An older version's libraries would mix with these.
    IfFileExists "$INSTDIR\blackjack.exe" 0 gone
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Blackjack.lnk" "$INSTDIR\blackjack.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName "Blackjack"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\blackjack.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Blackjack.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
