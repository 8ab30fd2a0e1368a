# shellcheck shell=bash disable=SC2154  # ../rafter sets root and real.
# Finds a JDK, Maven and the system's libraries. This runs at every launch, so looking for a JDK starts no JVM.

least_java=25
tools=$root/.tools

# Whether one of the launcher's own installations was finished.
installed() {
    [ -f "$tools/$1/.complete" ]
}

# Sets `jdk` if the folder holds a JDK that is new enough.
take_jdk() {
    local line pattern='^JAVA_VERSION="?([0-9]+)'
    [ -x "$1/bin/java" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while read -r line || [ -n "$line" ]; do
        if [[ $line =~ $pattern ]] && [ "${BASH_REMATCH[1]}" -ge "$least_java" ]; then
            jdk=$1
            [[ $jdk == /* ]] || jdk=$PWD/$jdk
            return 0
        fi
    done <"$1/release"
    return 1
}

find_jdk() {
    local usual folders folder home inside
    [ -n "${JAVA_HOME-}" ] && take_jdk "$JAVA_HOME" && return 0
    installed jdk && take_jdk "$tools/jdk/lib/jvm" && return 0

    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do
        [ -x "$folder/javac" ] || continue
        follow_links "$folder/javac"
        take_jdk "${real%/bin/javac}" && return 0
    done

    usual=/usr/lib/jvm:/usr/lib64/jvm:/usr/java:/opt:/opt/java
    usual+=:/Library/Java/JavaVirtualMachines:${HOME-}/Library/Java/JavaVirtualMachines
    usual+=:/opt/homebrew/opt:/usr/local/opt:/home/linuxbrew/.linuxbrew/opt
    usual+=:${HOME-}/.sdkman/candidates/java:${HOME-}/.jdks
    usual+=:${HOME-}/.asdf/installs/java:${HOME-}/.local/share/mise/installs/java
    IFS=: read -r -a folders <<<"${RAFTER_JDK_FOLDERS-$usual}:"
    for folder in "${folders[@]}"; do
        [ -d "$folder" ] || continue
        for home in "$folder"/*; do
            for inside in '' /Contents/Home /libexec /libexec/openjdk.jdk/Contents/Home; do
                take_jdk "$home$inside" && return 0
            done
        done
    done
    return 1
}

# Sets `mvn` if the program is a Maven that the build's plugins accept: 3.6.3 or newer.
take_maven() {
    local pattern='Apache Maven ([0-9]+)\.([0-9]+)\.([0-9]+)'
    [ -x "$1" ] && [[ $(cd / && JAVA_HOME=$jdk "$1" --batch-mode --version 2>/dev/null) =~ $pattern ]] || return 1
    ((BASH_REMATCH[1] * 10000 + BASH_REMATCH[2] * 100 + BASH_REMATCH[3] >= 30603)) || return 1
    # shellcheck disable=SC2034  # build.sh uses it.
    mvn=$1
}

find_maven() {
    take_maven "$(type -P mvn || true)" ||
        take_maven "${MAVEN_HOME:-/nonexistent}/bin/mvn" ||
        { installed maven && take_maven "$tools/maven/bin/mvn"; }
}

# Whether Linux has the libraries for `export`, `tests` or the `window`. Each needs those of the one before.
find_libraries() {
    local wanted='libfreetype.so.6 libfontconfig.so.1' known folders folder library
    [ "$1" = export ] || wanted+=' libpango-1.0.so.0 libpangoft2-1.0.so.0'
    [ "$1" != window ] || wanted+=' libgtk-3.so.0 libXtst.so.6'
    [[ $OSTYPE == linux* ]] || return 0

    # Where there is no list to ask (musl, NixOS), let Java try.
    known=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    IFS=: read -r -a folders <<<"${LD_LIBRARY_PATH-}:"
    for library in $wanted; do
        [[ $known == *"$library "* ]] && continue
        for folder in "${folders[@]}"; do
            [ -e "$folder/$library" ] && continue 2
        done
        installed "libraries-$1" || return 1
        export LD_LIBRARY_PATH=$tools/libraries-$1/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
        return 0
    done
}
