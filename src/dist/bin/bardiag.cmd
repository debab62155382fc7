@echo off
rem Starts bardiag. JAVA_HOME chooses the Java runtime, and BARDIAG_JAVA_OPTS adds options to it.
setlocal
set "BARDIAG_JAVA=java"
if defined JAVA_HOME set "BARDIAG_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (
  if not exist "%BARDIAG_JAVA%" goto missing
) else (
  where /q java || goto missing
)
"%BARDIAG_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData %BARDIAG_JAVA_OPTS% -jar "%~dp0..\lib\bardiag.jar" %*
exit /b %ERRORLEVEL%

:missing
echo bardiag: error: no Java was found; bardiag needs 17 or later 1>&2
exit /b 3
