@echo off
rem Runs Potluck from its package on Windows.
setlocal

set "POTLUCK_JAVA=java"
if defined JAVA_HOME set "POTLUCK_JAVA=%JAVA_HOME%\bin\java.exe"
rem Only Java 17 and later know this option.
"%POTLUCK_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 (
    echo potluck: Java was not found, or is too old. Install Java 17 or later. 1>&2
    exit /b 1
)

rem As arguments, letters outside the system's code page would reach Java as question marks.
set POTLUCK_ARGUMENTS=%*

rem Potluck writes UTF-8. The console's own code page is put back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "POTLUCK_CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%POTLUCK_JAVA%" -jar "%~dp0..\lib\potluck.jar"
set "POTLUCK_STATUS=%errorlevel%"
chcp %POTLUCK_CODE_PAGE% <nul >nul
exit /b %POTLUCK_STATUS%
