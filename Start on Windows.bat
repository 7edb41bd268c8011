@echo off
rem Double-click this on Windows. Takes the flags of `spyroom`.
rem It has no blocks in brackets, which a folder such as "spyroom (1)" would close.
setlocal DisableDelayedExpansion
title Spyroom

set "installer=https://www.python.org/ftp/python/3.13.9/python-3.13.9-amd64.exe"
set "sha256=200ddff856bbff949d2cc1be42e8807c07538abd6b6966d5113a094cf628c5c5"
set "venv=%~dp0.venv"
set "lock=%~dp0requirements.txt"
set "stamp=%~dp0.venv\requirements.txt.installed"
rem Not an editable install: Python 3.11 misreads its path if that has accents.
set "PYTHONPATH=%~dp0server"

if not exist "%lock%" goto still_zipped
"%venv%\Scripts\python.exe" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:]))" "%lock%" "%stamp%" >nul 2>nul
if "%errorlevel%"=="0" goto run
"%venv%\Scripts\python.exe" -m pip --version >nul 2>nul
if "%errorlevel%"=="0" goto install
call :find_python
if defined python goto make_venv

echo Spyroom needs a free program called Python, version 3.11 or newer and 64-bit,
echo and this computer does not have it.
set "answer=n"
set /p "answer=Download it from python.org (30 MB) and install it? Type y or n, then Enter: "
if /i not "%answer:~0,1%"=="y" goto no_python
set "download=%TEMP%\spyroom-python.exe"
curl --fail --progress-bar --output "%download%" %installer%
if not "%errorlevel%"=="0" goto bad_download
certutil -hashfile "%download%" SHA256 | find /i "%sha256%" >nul
if not "%errorlevel%"=="0" goto bad_download
echo Installing Python. This takes a minute or two.
"%download%" /passive InstallAllUsers=0 Include_launcher=0 Include_test=0
del "%download%"
call :find_python
if not defined python goto no_python

:make_venv
echo Setting up Spyroom's folder.
"%python%" %version% -m venv --clear "%venv%"
if not "%errorlevel%"=="0" goto not_installed

:install
echo Installing what Spyroom needs. This takes a minute or two, but only once.
"%venv%\Scripts\python.exe" -m pip install --disable-pip-version-check --requirement "%lock%"
if not "%errorlevel%"=="0" goto not_installed
copy /y "%lock%" "%stamp%" >nul

:run
"%venv%\Scripts\python.exe" -P -m spyroom --open %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo Spyroom has stopped. The lines above say why.
"%venv%\Scripts\python.exe" -P -c "import msgspec, psutil, pydantic_core, PIL.Image" >nul 2>nul
if "%errorlevel%"=="0" goto stop
echo.
echo If they say "DLL load failed", Smart App Control is blocking parts that Spyroom needs.
echo Unblocking the ZIP file does not help. Run Spyroom on another computer, or switch that off in
echo Windows Security, App and browser control. Some versions of Windows cannot switch it on again.
goto stop

:still_zipped
echo This file needs the rest of Spyroom's folder beside it.
echo Right-click the ZIP file, choose "Extract All", and open this file in the new folder.
goto stop

:bad_download
echo The download failed.
if exist "%download%" del "%download%"

:no_python
echo Install Python from https://www.python.org/downloads/ and start Spyroom again.
goto stop

:not_installed
echo.
echo The installation failed, and the lines above say why. Check the internet connection and try again.

:stop
pause
exit /b 1

rem Sets python and version. The installer from python.org leaves the PATH alone.
:find_python
set "python="
for %%v in (13 14 15 12 11) do call :try "%LOCALAPPDATA%\Programs\Python\Python3%%v\python.exe"
call :try python
call :try py -3
exit /b

rem Some packages are not built for 32-bit or ARM. Windows on ARM runs an AMD64 Python too.
:try
if defined python exit /b
"%~1" %2 -c "import sys; sys.exit(sys.version_info < (3, 11) or 'AMD64' not in sys.version)" <nul >nul 2>nul
if not "%errorlevel%"=="0" exit /b
set "python=%~1"
set "version=%2"
exit /b
