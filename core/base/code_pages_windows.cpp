#include "core/base/code_pages.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <windows.h>

#include <mlang.h>

namespace kiln {
namespace {

/// Zero for an unknown name.
UINT codePageOf(const QString &name)
{
    static const QRegularExpression numbered(R"(^(?i)(?:cp|windows)-?(\d+)$)");
    if (const auto match = numbered.match(name); match.hasMatch())
        return match.captured(1).toUInt();
    const bool isStarted = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
    const auto ending = qScopeGuard([&] { isStarted ? CoUninitialize() : void(); });
    // mingw-w64 declares IID_IMultiLanguage, but has it in no library.
    constexpr IID multiLanguage{0x275C23E1, 0x3747, 0x11D0, {0x9F, 0xEA, 0x00, 0xAA, 0x00, 0x3F, 0x86, 0x46}};
    IMultiLanguage *names = nullptr;
    if (FAILED(CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, multiLanguage,
                                reinterpret_cast<void **>(&names))))
        return 0;
    MIMECSETINFO found{};
    const bool isKnown = SUCCEEDED(names->GetCharsetInfo(name.toStdWString().data(), &found));
    names->Release();
    return isKnown ? found.uiInternetEncoding : 0;
}

std::optional<QString> convert(UINT page, DWORD flags, QByteArrayView bytes)
{
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(page, flags, bytes.data(), int(bytes.size()),
                                    reinterpret_cast<wchar_t *>(text.data()), int(text.size())));
    // Encodings with escapes cannot be checked.
    if (text.isEmpty() && flags != 0 && GetLastError() == ERROR_INVALID_FLAGS && !bytes.isEmpty())
        return convert(page, 0, bytes);
    return text.isEmpty() && !bytes.isEmpty() ? std::nullopt : std::optional(text);
}

} // namespace

std::optional<ConvertedText> convertBySystem(QByteArrayView bytes, const QString &encoding)
{
    const UINT page = codePageOf(encoding);
    CPINFOEXW facts;
    if (page <= CP_THREAD_ACP || !GetCPInfoExW(page, 0, &facts))
        return std::nullopt;
    if (const auto text = convert(page, MB_ERR_INVALID_CHARS, bytes))
        return ConvertedText{*text};
    // Windows puts an ordinary letter in the place of wrong bytes, so only the lines that have some are marked.
    QStringList lines;
    for (const QByteArray &line : bytes.toByteArray().split('\n')) {
        const auto text = convert(page, MB_ERR_INVALID_CHARS, line);
        lines.append(text ? *text
                          : convert(page, 0, line)
                                .value_or(QString())
                                .replace(QChar(facts.UnicodeDefaultChar), QChar::ReplacementCharacter));
    }
    return ConvertedText{lines.join(u'\n'), true};
}

} // namespace kiln
