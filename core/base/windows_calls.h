#pragma once

#include <QDir>

#include <windows.h>

// What the sources for Windows share.
namespace kiln::windows {

inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// In the form that may be longer than 260 characters, whatever the system's settings.
[[nodiscard]] inline std::wstring longPath(const QString &path)
{
    const bool isWhole = path.startsWith(u"//") || QStringView(path).mid(1, 2) == u":/";
    QString whole = QDir::toNativeSeparators(QDir::cleanPath(isWhole ? path : QFileInfo(path).absoluteFilePath()));
    if (whole.endsWith(u':'))
        whole += u'\\';
    return (whole.startsWith(uR"(\\)") ? R"(\\?\UNC)" + whole.sliced(1) : R"(\\?\)" + whole).toStdWString();
}

[[nodiscard]] inline std::wstring longPath(const std::string &path)
{
    return longPath(QString::fromStdString(path));
}

/// A file or a folder. Null if that fails.
[[nodiscard]] inline Handle open(const std::wstring &path, DWORD access, DWORD disposition = OPEN_EXISTING,
                                 DWORD flags = 0, DWORD sharing = shareAll)
{
    const HANDLE handle =
        CreateFileW(path.c_str(), access, sharing, nullptr, disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

/// Without the full stop, which Kiln's messages add.
[[nodiscard]] inline QString reasonOf(DWORD error)
{
    const QString reason = qt_error_string(int(error)).trimmed();
    return reason.endsWith(u'.') ? reason.chopped(1) : reason;
}

/// Gives the error of `call`, which returns whether it succeeded. A virus scanner, an indexer or an editor holds a
/// file for a moment after it is written, so it tries again for about three seconds.
template <typename Call>
[[nodiscard]] DWORD persist(Call call)
{
    constexpr DWORD longestPauseMs = 800;
    for (DWORD pauseMs = 3;; pauseMs = pauseMs * 3 / 2) {
        if (call())
            return ERROR_SUCCESS;
        const DWORD error = GetLastError();
        const bool mayPass = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED
                             || error == ERROR_LOCK_VIOLATION || error == ERROR_DIR_NOT_EMPTY;
        if (!mayPass || pauseMs > longestPauseMs)
            return error;
        Sleep(pauseMs);
    }
}

[[nodiscard]] inline bool isAbsence(DWORD error)
{
    return error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND || error == ERROR_INVALID_NAME
           || error == ERROR_DIRECTORY || error == ERROR_FILENAME_EXCED_RANGE || error == ERROR_CANT_RESOLVE_FILENAME;
}

/// Removes a file, a link or an empty folder, also if it is read-only. Gives the error, unless it was absent.
[[nodiscard]] inline DWORD removeEntry(const std::wstring &path)
{
    const DWORD error = persist([&] {
        const DWORD attributes = GetFileAttributesW(path.c_str());
        if (attributes == INVALID_FILE_ATTRIBUTES)
            return FALSE;
        if (attributes & FILE_ATTRIBUTE_READONLY)
            SetFileAttributesW(path.c_str(), attributes & ~FILE_ATTRIBUTE_READONLY);
        return attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(path.c_str()) : DeleteFileW(path.c_str());
    });
    return isAbsence(error) ? ERROR_SUCCESS : error;
}

} // namespace kiln::windows
