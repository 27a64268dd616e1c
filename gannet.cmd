@echo off
rem Runs the gannet command, first building what it needs if the sources have changed. See docs\command-line.md.
setlocal DisableDelayedExpansion
set "GANNET_HOME=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "JARS=%GANNET_HOME%lib"
if exist "%GANNET_HOME%pom.xml" set "JARS=%GANNET_HOME%target\launcher"

rem Heavy modules are built and loaded only when asked for. The command itself still gets the arguments whole.
set "COMMAND=%~1"
set "WANT_dl4j="
set "WANT_cuda="
set "WANT_spark="
:scan
if "%~1"=="" goto scanned
if "%~1"=="--spark" set "WANT_spark=1"
call :engine dl4j "%~1"
call :engine cuda "%~1"
shift
goto scan
:scanned

set "OPTIONS=-Djava.awt.headless=true -Dfile.encoding=UTF-8 -XX:MaxRAMPercentage=75"
set "OPTIONS=%OPTIONS% --add-modules=jdk.incubator.vector"
set "CLASSES=%JARS%\cli\*"
call :build cli || exit /b 1
if "%COMMAND%"=="bench" call :build bench || exit /b 1
if defined WANT_dl4j call :add dl4j || exit /b 1
if defined WANT_cuda call :add cuda || exit /b 1
if defined WANT_spark call :add spark || exit /b 1

"%JAVA%" %OPTIONS% "-Dgannet.bench=%JARS%\bench" %GANNET_OPTS% -cp "%CLASSES%" dev.gannet.cli.Gannet %*
exit /b %ERRORLEVEL%

:engine
if not "%COMMAND%"=="train" if not "%COMMAND%"=="experiment" exit /b 0
if not exist "%GANNET_HOME%rl-%1" if not exist "%JARS%\%1" exit /b 0
if "%~2"=="%1" set "WANT_%1=1"
if "%~2"=="engine=%1" set "WANT_%1=1"
set "SETTINGS=%~2\settings.yaml"
if /i "%~x2"==".yaml" set "SETTINGS=%~2"
if /i "%~x2"==".yml" set "SETTINGS=%~2"
if exist "%SETTINGS%" findstr /r /c:"^[^#]*engine:.*%1" "%SETTINGS%" >nul && set "WANT_%1=1"
exit /b 0

:add
call :build %1 || exit /b 1
set "CLASSES=%CLASSES%;%JARS%\%1\*"
exit /b 0

rem The command runs from a copy of the jars, so that a later build cannot change them under a run.
:build
if not exist "%GANNET_HOME%pom.xml" exit /b 0
set "GANNET_STAMP=%JARS%\%1\built"
if not exist "%GANNET_STAMP%" goto stale
if defined GANNET_NO_BUILD exit /b 0
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:GANNET_STAMP).LastWriteTime; Set-Location -LiteralPath $env:GANNET_HOME; $sources = @(Get-Item pom.xml, rl-*\pom.xml) + @(Get-Item rl-*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" && exit /b 0
:stale
echo gannet: building rl-%1 1>&2
if not exist "%JARS%" mkdir "%JARS%"
if exist "%GANNET_HOME%rl-%1\target\lib" rmdir /s /q "%GANNET_HOME%rl-%1\target\lib"
call mvn --file "%GANNET_HOME%pom.xml" --batch-mode --no-transfer-progress --quiet -Dquick -Dmaven.test.skip --projects rl-%1 --also-make package >"%JARS%\build.log" 2>&1
if errorlevel 1 (
  type "%JARS%\build.log" 1>&2
  echo gannet: the build failed 1>&2
  exit /b 1
)
rem A folder cannot be renamed while a run has its jars open, so that run keeps them all.
if exist "%JARS%\%1.old" rmdir /s /q "%JARS%\%1.old"
if exist "%JARS%\%1" ren "%JARS%\%1" %1.old 2>nul
if exist "%JARS%\%1" (
  echo gannet: another run is using the jars; wait for it, or set GANNET_NO_BUILD=1 1>&2
  exit /b 1
)
mkdir "%JARS%\%1"
copy /y "%GANNET_HOME%rl-%1\target\rl-%1.jar" "%JARS%\%1" >nul || exit /b 1
copy /y "%GANNET_HOME%rl-%1\target\lib\*.jar" "%JARS%\%1" >nul || exit /b 1
type nul >"%GANNET_STAMP%"
exit /b 0
