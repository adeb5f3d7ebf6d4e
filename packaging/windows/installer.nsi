; Installs for one user, so it needs no administrator. Games and settings are kept elsewhere,
; and neither an upgrade nor the uninstaller touches them.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Tablée"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tablee"

!include LogicLib.nsh
!include MUI2.nsh
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablee"
!define KIND "Software\Classes\Tablee.Game"
!define MUI_ICON "${BUILD}\icons\tablee.ico"
!define MUI_UNICON "${BUILD}\icons\tablee.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tablee.exe"
; The finish page's second box, unticked, is the one step that needs an administrator.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_NOTCHECKED
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(AllowPhones)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AllowThroughFirewall
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
LangString KindName ${LANG_ENGLISH} "Tablée game"
LangString KindName ${LANG_FRENCH} "Partie de Tablée"
LangString CloseFirst ${LANG_ENGLISH} "Tablée is open. Close it, then choose Retry. Your games are saved."
LangString CloseFirst ${LANG_FRENCH} "Tablée est ouvert. Fermez-le, puis réessayez. Vos parties sont enregistrées."

LangString AllowPhones ${LANG_ENGLISH} "Allow through the firewall (administrator)"
LangString AllowPhones ${LANG_FRENCH} "Autoriser dans le pare-feu (administrateur)"

; As in qtapp/net/firewall.py.
Function AllowThroughFirewall
  ExecShell "runas" "$SYSDIR\cmd.exe" '/c netsh advfirewall firewall delete rule name=all dir=in program="$INSTDIR\Tablee.exe" & netsh advfirewall firewall add rule name=Tablee dir=in action=allow program="$INSTDIR\Tablee.exe"' SW_HIDE
FunctionEnd

; Windows lets nobody write to a program that is running. A silent run gives up, with status 2.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveLibraries
  !insertmacro WaitUntilClosed Tablee.exe
  !insertmacro WaitUntilClosed tablee-console.exe
  RMDir /r "$INSTDIR\_internal"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveLibraries
  SetOutPath "$INSTDIR"
  File /r "${BUILD}\app\tablee\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tablée.lnk" "$INSTDIR\Tablee.exe"

  WriteRegStr HKCU "Software\Classes\.tablee" "" "Tablee.Game"
  WriteRegStr HKCU "${KIND}" "" "$(KindName)"
  WriteRegStr HKCU "${KIND}\DefaultIcon" "" "$INSTDIR\Tablee.exe,0"
  WriteRegStr HKCU "${KIND}\shell\open\command" "" '"$INSTDIR\Tablee.exe" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Tablée"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Tablee.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveLibraries
  Delete "$INSTDIR\Tablee.exe"
  Delete "$INSTDIR\tablee-console.exe"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tablée.lnk"
  DeleteRegKey HKCU "Software\Classes\.tablee"
  DeleteRegKey HKCU "${KIND}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro RefreshFileTypes
SectionEnd
