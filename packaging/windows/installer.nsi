; Installs for one user, so it needs no administrator. Games and settings are kept elsewhere,
; and neither an upgrade nor the uninstaller touches them.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Tablée"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tablee"

!include MUI2.nsh
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tablee"
!define KIND "Software\Classes\Tablee.Game"
!define MUI_ICON "${BUILD}\icons\tablee.ico"
!define MUI_UNICON "${BUILD}\icons\tablee.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tablee.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
LangString KindName ${LANG_ENGLISH} "Tablée game"
LangString KindName ${LANG_FRENCH} "Partie de Tablée"

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  RMDir /r "$INSTDIR\_internal"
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
  RMDir /r "$INSTDIR\_internal"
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
