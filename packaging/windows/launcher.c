/* blackjack.exe. It runs "python -m blackjack" in its own process, so that the taskbar shows our
   name and icon, and the installer can tell that the game is running. */

#include <stdlib.h>
#include <windows.h>

#define LONGEST_PATH 32768
/* The game's exit status when it is too damaged to show a message: see start_failure.py. */
#define CANNOT_TELL 3

typedef int (*PythonMain)(int, wchar_t **);

/* A file of the folder _internal. The text lasts until the next call. */
static const wchar_t *internal(const wchar_t *name) {
    static wchar_t path[LONGEST_PATH + 64];
    GetModuleFileNameW(NULL, path, LONGEST_PATH);
    wcscpy(wcsrchr(path, L'\\'), L"\\_internal\\");
    return wcscat(path, name);
}

static BOOL exists(const wchar_t *name) {
    return GetFileAttributesW(internal(name)) != INVALID_FILE_ATTRIBUTES;
}

static PythonMain load_python(void) {
    /* Without these Python would end in silence, before the game could say why. */
    if (!exists(PYTHON L".zip") || !exists(L"blackjack\\cli.pyc"))
        return NULL;
    SetDllDirectoryW(internal(L""));
    HMODULE python = LoadLibraryExW(internal(PYTHON L".dll"), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    return python ? (PythonMain)GetProcAddress(python, "Py_Main") : NULL;
}

static int say_damaged(void) {
    MessageBoxW(NULL, L"Blackjack cannot start, as some of its files are missing or damaged. "
                L"Please install it again. Your saved games are safe.",
                L"Blackjack", MB_ICONERROR);
    return 1;
}

int wmain(int count, wchar_t **given) {
    PythonMain run = load_python();
    wchar_t **arguments = calloc(count + 3, sizeof *arguments);
    if (!run || !arguments)
        return say_damaged();
    arguments[0] = given[0];
    arguments[1] = L"-m";
    arguments[2] = L"blackjack";
    for (int i = 1; i < count; i++)
        arguments[i + 2] = given[i];
    int status = run(count + 2, arguments);
    return status == CANNOT_TELL ? say_damaged() : status;
}
