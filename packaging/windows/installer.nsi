; Installs for the current user alone, so it asks for no administrator. windows_packages.py defines ROOT, REMOVAL,
; VERSION and OUTPUT.
Target amd64-unicode
SetCompressor zlib
RequestExecutionLevel user
ManifestDPIAware true

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kiln"
Name "Kiln"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Kiln"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON kiln.ico
!define MUI_UNICON kiln.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\kiln-gui.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese

Section
    ; An earlier version's files go first.
    IfFileExists "$INSTDIR\uninstall-kiln.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall-kiln.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${ROOT}/"
    WriteUninstaller "$INSTDIR\uninstall-kiln.exe"
    CreateShortcut "$SMPROGRAMS\Kiln.lnk" "$INSTDIR\bin\kiln-gui.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Kiln"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\bin\kiln-gui.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-kiln.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall-kiln.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Kiln.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
