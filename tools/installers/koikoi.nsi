; Installs for the user alone. The player's files are in another folder, which nothing here touches.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include MUI2.nsh
!include FileFunc.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Koi-Koi"
!define LINKS "Software\Classes\koikoi"
!define GAME "$INSTDIR\Koi-Koi.exe"

Name "Koi-Koi"
BrandingText "Koi-Koi ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Koi-Koi"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Koi-Koi"
VIAddVersionKey /LANG=0 FileDescription "Koi-Koi Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean

LangString Welcome ${LANG_ENGLISH} "This installs Koi-Koi ${VERSION} for you alone. It needs no administrator.$\n$\nIf you have an older version, your matches, results and settings stay."
LangString Welcome ${LANG_JAPANESE} "こいこい ${VERSION} をこのユーザー専用にインストールします。管理者の権限は不要です。$\n$\n以前のバージョンの対戦、成績、設定はそのまま残ります。"
LangString Welcome ${LANG_KOREAN} "코이코이 ${VERSION} 버전을 현재 사용자용으로 설치합니다. 관리자 권한은 필요 없습니다.$\n$\n이전 버전의 경기, 전적, 설정은 그대로 남습니다."
LangString Kept ${LANG_ENGLISH} "The game will be removed. Your matches, results and settings stay."
LangString Kept ${LANG_JAPANESE} "ゲームを削除します。対戦、成績、設定は残ります。"
LangString Kept ${LANG_KOREAN} "게임을 제거합니다. 경기, 전적, 설정은 남습니다."
LangString Running ${LANG_ENGLISH} "Koi-Koi is running. Close it, then try again."
LangString Running ${LANG_JAPANESE} "こいこいが起動中です。終了してから再試行してください。"
LangString Running ${LANG_KOREAN} "코이코이가 실행 중입니다. 종료한 뒤 다시 시도하세요."

; A running program cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; By name, since the folder may hold other things.
!macro RemoveProgram
  RMDir /r "$INSTDIR\koikoi-files"
  RMDir /r "$INSTDIR\koikoi-licences"
  Delete "$INSTDIR\koikoi.exe"
  Delete "${GAME}"
!macroend

!macro ChangePath flag
  ExecWait '"${GAME}" ${flag}'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Section
  !insertmacro WaitUntilClosed Koi-Koi.exe
  !insertmacro WaitUntilClosed koikoi.exe
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${WORK}/koikoi/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Koi-Koi.lnk" "${GAME}"

  WriteRegStr HKCU "${LINKS}" "" "URL:Koi-Koi"
  WriteRegStr HKCU "${LINKS}" "URL Protocol" ""
  WriteRegStr HKCU "${LINKS}\DefaultIcon" "" "${GAME}"
  ; After "--", a link with quotes in it cannot pass options.
  WriteRegStr HKCU "${LINKS}\shell\open\command" "" '"${GAME}" join -- "%1"'

  WriteRegStr HKCU "${ENTRY}" DisplayName "Koi-Koi"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR\koikoi-files" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
  !insertmacro ChangePath --add-to-path
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed Koi-Koi.exe
  !insertmacro WaitUntilClosed koikoi.exe
  !insertmacro ChangePath --remove-from-path
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Koi-Koi.lnk"
  DeleteRegKey HKCU "${LINKS}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
