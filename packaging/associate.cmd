@echo off
rem Offers this folder's Minewise for recordings and boards in Explorer, for this user alone.
rem An ending that another program has keeps it, and Minewise is then under "Open with".
rem "associate undo" takes it all back.
setlocal
set classes=HKCU\Software\Classes
set endings=.evf .evfs .rawvf .avf .rmv .mvf .mbf .abf .mine .minewise
if "%~1"=="undo" goto undo

reg add %classes%\Minewise.File /ve /d "Minewise" /f >nul
if errorlevel 1 exit /b 1
reg add %classes%\Minewise.File\DefaultIcon /ve /d "%~dp0minewise.exe,0" /f >nul
reg add %classes%\Minewise.File\shell\open\command /ve /d "\"%~dp0minewise.exe\" \"%%1\"" /f >nul
for %%e in (%endings%) do call :claim %%e
exit /b 0

:claim
reg query HKCR\%1 >nul 2>nul
if errorlevel 1 reg add %classes%\%1 /ve /d Minewise.File /f >nul
reg add %classes%\%1\OpenWithProgids /v Minewise.File /d "" /f >nul
exit /b 0

:undo
for %%e in (%endings%) do reg delete %classes%\%%e\OpenWithProgids /v Minewise.File /f >nul 2>nul
reg delete %classes%\Minewise.File /f >nul
