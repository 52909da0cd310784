@echo off
rem Runs an installed costlab on Windows.
setlocal DisableDelayedExpansion

set "COSTLAB_JAVA="
if not defined JAVA_HOME for %%j in (java.exe) do set "COSTLAB_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "COSTLAB_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%COSTLAB_JAVA%" goto launch
echo costlab: Java is missing; install Java 17 or newer, or correct JAVA_HOME 1>&2
exit /b 4

:launch
"%COSTLAB_JAVA%" -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr %JAVA_OPTS% -jar "%~dp0..\lib\costlab.jar" %*
exit /b %ERRORLEVEL%
