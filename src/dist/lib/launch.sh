# shellcheck shell=sh
# Finds Java and runs the jar. Both launchers read this: the checkout's and the package's.

OLDEST_JAVA=17

fail() {
    printf 'potluck: %s\n' "$1" >&2
    exit 1
}

# Sets $java and $java_version. $1 is what to install if there is no Java that will do.
find_java() {
    if [ -n "${JAVA_HOME:-}" ]; then
        java=$JAVA_HOME/bin/java
        [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java. Unset it, or install $1 there."
    else
        java=$(command -v java) || fail "Java was not found. Install $1."
    fi

    # Reading the JDK's own label is far quicker than starting it to ask.
    java_version=
    real_java=$(readlink -f "$java" 2>/dev/null) || real_java=$java
    if [ -r "${real_java%/bin/java}/release" ]; then
        while IFS='="' read -r key _ value _; do
            [ "$key" != JAVA_VERSION ] || java_version=$value
        done <"${real_java%/bin/java}/release"
    fi
    [ -n "$java_version" ] || java_version=$("$java" -version 2>&1 | sed -n 's/.* version "\([^"]*\)".*/\1/p')

    major=${java_version#1.}
    major=${major%%[!0-9]*}
    [ -n "$major" ] || fail "$java does not run as Java. Install $1."
    [ "$major" -ge "$OLDEST_JAVA" ] || fail "Java $java_version is too old. Install $1."
}

# Classes that are stored ready-made cut the start-up by a third. Without them Potluck runs all the same.
archive_classes() {
    draft=$archive.$$
    {
        "$java" -XX:DumpLoadedClassList="$draft.list" -cp "$jar" potluck.cli.ClassListRun &&
            "$java" -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$jar"
    } </dev/null >/dev/null 2>&1 || : >"$draft"
    mv -f "$draft" "$archive"
    printf '%s\n' "$jar" >"$archive.for"
    rm -f "$draft.list"
}

# launch JAR ARGUMENTS...
launch() {
    jar=$1
    shift

    archive=${jar%.jar}-java$java_version.jsa
    # Java ignores an archive once its jar has moved, and does not say so.
    archived_jar=
    [ ! -f "$archive" ] || [ ! -f "$archive.for" ] || IFS= read -r archived_jar <"$archive.for" || true
    # shellcheck disable=SC3013 # Every shell in use has -nt, and POSIX now does too.
    if [ -w "${jar%/*}" ] && { [ "$archived_jar" != "$jar" ] || [ "$jar" -nt "$archive" ]; }; then
        (archive_classes) 2>/dev/null || true
    fi

    # Java decodes arguments and file names by the locale, and falls back to ASCII if that is missing.
    # Potluck itself never follows the locale, so a UTF-8 one that is sure to exist is always right.
    if [ -d /System/Library ]; then LC_ALL=en_US.UTF-8; else LC_ALL=C.UTF-8; fi
    export LC_ALL

    # So that a hint such as "./potluck resume" can be pasted as it stands.
    case $0 in
        /*) ;;
        *) export POTLUCK_COMMAND="$0" ;;
    esac

    # With its input closed, Java would open a file of its own in that place and read answers from it.
    { true 3<&0; } 2>/dev/null || exec </dev/null

    set -- -jar "$jar" "$@"
    case ${3:-} in
        serve) ;;
        # The kernels' loops are short and are called often, so it is waste to pause within them, or to compile them
        # again, either in mid-run or into their callers.
        simulate) set -- -XX:-UseCountedLoopSafepoints -XX:-UseOnStackReplacement -XX:InlineSmallCode=500 "$@" ;;
        # A sheet's cells are needed to the end, so it is waste to copy them about as if they were short-lived.
        tally) set -- -XX:TieredStopAtLevel=1 -XX:MaxTenuringThreshold=0 "$@" ;;
        # Everything else is over before the optimising compiler could pay for itself.
        *) set -- -XX:TieredStopAtLevel=1 "$@" ;;
    esac
    [ ! -s "$archive" ] || set -- -XX:SharedArchiveFile="$archive" "$@"
    # Java's own warnings, such as one about a stale archive, would land in the middle of the results.
    # The other options are only for speed, and a Java with no optimising compiler does not know them all.
    exec "$java" -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:-UsePerfData "$@"
}
