@echo off
rem Runs Potluck from its package on Windows.
setlocal

set "POTLUCK_JAVA=java"
if defined JAVA_HOME set "POTLUCK_JAVA=%JAVA_HOME%\bin\java.exe"
"%POTLUCK_JAVA%" -version >nul 2>&1
if errorlevel 1 (
    echo potluck: Java was not found. Install Java 17 or later. 1>&2
    exit /b 1
)

rem Potluck writes UTF-8. The console's own code page is put back afterwards.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "POTLUCK_CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%POTLUCK_JAVA%" -jar "%~dp0..\lib\potluck.jar" %*
set "POTLUCK_STATUS=%errorlevel%"
chcp %POTLUCK_CODE_PAGE% <nul >nul
exit /b %POTLUCK_STATUS%
