# Does for rafter.cmd what the shell scripts beside it do for ./rafter: finds or gets the tools, and builds if needed.
# Standard output carries only the variables that rafter.cmd is to set. Keep to Windows PowerShell 5.1, and to ASCII.
param([string] $Task = 'start')

$leastJava = 25
$root = Split-Path -Parent $PSScriptRoot
$tools = [IO.Path]::Combine($root, '.tools')
$target = [IO.Path]::Combine($root, 'target')

function Write-Message([string] $text) {
    [Console]::Error.WriteLine("rafter: $text")
}

function Stop-Launch([string] $text) {
    Write-Message $text
    exit 1
}

function Get-Programs([string[]] $names) {
    Get-Command $names -CommandType Application -All -ErrorAction Ignore | ForEach-Object Source
}

function Get-Subfolders([string[]] $folders) {
    $folders | Where-Object { [IO.Directory]::Exists($_) } | ForEach-Object { [IO.Directory]::GetDirectories($_) }
}

function Test-Installed([string] $need) {
    [IO.File]::Exists("$tools/$need/.complete")
}

function Find-Jdk {
    $folders = 'Java', 'Eclipse Adoptium', 'Microsoft', 'Zulu', 'Amazon Corretto', 'BellSoft' |
        ForEach-Object { "$env:ProgramFiles/$_" }
    $folders += "$env:LOCALAPPDATA/Programs/Eclipse Adoptium", "$HOME/.jdks"
    if ($env:RAFTER_JDK_FOLDERS) { $folders = $env:RAFTER_JDK_FOLDERS -split ';' }

    $candidates = @($env:JAVA_HOME)
    if (Test-Installed jdk) { $candidates += "$tools/jdk/Library/lib/jvm", "$tools/jdk/Library" }
    $candidates += Get-Programs javac | ForEach-Object { Split-Path -Parent (Split-Path -Parent $_) }
    $candidates += Get-Subfolders $folders
    foreach ($folder in $candidates) {
        if ($folder -and [IO.File]::Exists("$folder/bin/javac.exe") -and [IO.File]::Exists("$folder/release") -and
            [IO.File]::ReadAllText("$folder/release") -match '(?m)^JAVA_VERSION="?(\d+)' -and
            [int] $Matches[1] -ge $leastJava) {
            return [IO.Path]::GetFullPath($folder).TrimEnd('\', '/')
        }
    }
}

function Find-Maven {
    $candidates = @(Get-Programs mvn.cmd) + "$env:MAVEN_HOME/bin/mvn.cmd"
    if (Test-Installed maven) {
        $candidates += [IO.Directory]::GetFiles("$tools/maven", 'mvn.cmd', 'AllDirectories')
    }
    foreach ($program in $candidates) {
        if ([IO.File]::Exists($program) -and
            "$(& $program --batch-mode --version 2>$null)" -match 'Apache Maven (\d+\.\d+\.\d+)' -and
            [version] $Matches[1] -ge [version] '3.6.3') {
            return [IO.Path]::GetFullPath($program)
        }
    }
}

# The system holds the lock, so a launch that is killed leaves none behind.
function Invoke-Locked([string] $lockName, [scriptblock] $work) {
    for ($tries = 0; ; $tries++) {
        try {
            $null = [IO.Directory]::CreateDirectory($target)
            $lock = [IO.File]::Open("$target/$lockName.lock", 'OpenOrCreate', 'Write', 'None')
            break
        } catch [UnauthorizedAccessException] {
            Stop-Launch "Cannot write in $root, where Rafter is built. Copy it to a folder of your own."
        } catch [IO.IOException] {
            if ($tries -eq 0) { Write-Message 'Waiting for another launch to finish its work.' }
            Start-Sleep -Milliseconds 300
        }
    }
    try { & $work } finally { $lock.Dispose() }
}

function Remove-Output([string[]] $paths) {
    foreach ($path in $paths | Where-Object { Test-Path -LiteralPath $_ }) {
        Remove-Item -LiteralPath $path -Recurse -Force -ErrorAction Ignore
        if (Test-Path -LiteralPath $path) { Stop-Launch "Cannot replace $path. Close Rafter, then start it again." }
    }
}

function Test-Consent([string] $command) {
    if ($env:CI -and $env:CI -notin 'false', '0') { return $true }
    if ([Console]::IsInputRedirected -or [Console]::IsErrorRedirected) { return $false }
    Write-Message "This command would install it on the system:`n    $command"
    [Console]::Error.Write('Run it now? [y/N] ')
    [Console]::ReadLine() -match '^\s*y(es)?\s*$'
}

# Returns what $find finds, after installing it if need be.
function Get-Tool([string] $what, [string] $need, [scriptblock] $find, [string[]] $packages, [string] $wingetId) {
    if ($found = & $find) { return $found }
    Write-Message "Rafter needs $what, which this machine lacks."
    $prefix = [IO.Path]::Combine($tools, $need)
    $conda = @(Get-Programs micromamba, mamba, conda) + $env:MAMBA_EXE + $env:CONDA_EXE |
        Where-Object { $_ } | Select-Object -First 1
    if ($conda) {
        Invoke-Locked tools {
            if (Test-Installed $need) { return }
            Write-Message "Getting it from conda-forge, into $prefix. Nothing is installed on the system."
            Remove-Output $prefix
            $null = [IO.Directory]::CreateDirectory($tools)
            $log = & $conda create --yes --prefix $prefix --override-channels --channel conda-forge @packages 2>&1
            if ($LASTEXITCODE -eq 0) {
                [IO.File]::WriteAllText("$prefix/.complete", '')
            } else {
                Write-Message "That failed:`n$(($log | Select-Object -Last 8) -join "`n")"
            }
        }
        if ($found = & $find) { return $found }
    }
    if ($wingetId) {
        $command = "winget install --exact --id $wingetId"
        if ((Get-Programs winget) -and (Test-Consent $command)) {
            winget install --exact --id $wingetId --accept-source-agreements --accept-package-agreements |
                ForEach-Object { [Console]::Error.WriteLine($_) }
            if ($found = & $find) { return $found }
        }
        Write-Message "To install $what, run:`n    $command"
    }
    Stop-Launch ("With no administrator rights, get micromamba and start Rafter again in a new terminal:`n" +
        '    winget install --exact --id Mamba.Micromamba')
}

function Get-Maven {
    Get-Tool 'Maven 3.6.3 or newer' maven { Find-Maven } ('--no-deps', 'maven')
}

# By names and contents, since dates miss a file that was deleted, renamed or restored.
function Get-Fingerprint([string] $sources) {
    $hash = [Security.Cryptography.SHA256]::Create()
    $files = @("$root/pom.xml") +
        ('.mvn', 'resources', 'samples', $sources | ForEach-Object { [IO.Directory]::GetFiles("$root/$_", '*', 'AllDirectories') })
    $lines = foreach ($file in $files | Sort-Object) {
        $file.Substring($root.Length) + [Convert]::ToBase64String($hash.ComputeHash([IO.File]::ReadAllBytes($file)))
    }
    [Convert]::ToBase64String($hash.ComputeHash([Text.Encoding]::UTF8.GetBytes("$lines")))
}

function Update-Build([string] $name, [string] $sources, [string[]] $outputs, [string[]] $goals) {
    $stamp = "$target/$name.stamp"
    $upToDate = {
        [IO.File]::Exists($stamp) -and [IO.File]::ReadAllText($stamp) -ceq (Get-Fingerprint $sources) -and
            -not ($outputs | Where-Object { -not (Test-Path -LiteralPath "$target/$_") })
    }
    if (& $upToDate) { return }
    $maven = Get-Maven
    Invoke-Locked build {
        if (& $upToDate) { return }
        Write-Message 'Building Rafter. The first time takes a few minutes.'
        $fingerprint = Get-Fingerprint $sources
        # Maven itself would keep deleted resources and the jars of old versions.
        Remove-Output (@($stamp) + ($outputs | ForEach-Object { "$target/$_" }))
        Set-Location -LiteralPath $root
        $log = @(& $maven --batch-mode --no-transfer-progress @goals 2>&1 | ForEach-Object { "$_" })
        [IO.File]::WriteAllText("$target/$name.log", $log -join "`r`n")
        if ($LASTEXITCODE -ne 0) {
            $errors = $log -cmatch 'ERROR' | Select-Object -First 15
            Stop-Launch "The build failed. From $([IO.Path]::Combine($target, "$name.log")):`n$($errors -join "`n")"
        }
        [IO.File]::WriteAllText($stamp, $fingerprint)
    }
}

$jdk = Get-Tool "JDK $leastJava or newer" jdk { Find-Jdk } "openjdk=$leastJava" "EclipseAdoptium.Temurin.$leastJava.JDK"
$env:JAVA_HOME = $jdk
if ($Task -in 'test', 'format') {
    $maven = Get-Maven
    [Console]::Out.WriteLine("RAFTER_MAVEN=$maven")
} else {
    Update-Build rafter src/main ('rafter.jar', 'lib', 'classes') ('package', '-DskipTests', '-Dmaven.test.skip')
    if ($Task -eq 'benchmark') { Update-Build tests src test-classes test-compile }
}
[Console]::Out.WriteLine("RAFTER_JDK=$jdk")
