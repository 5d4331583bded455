#pragma once

#include "core/build/run/file_view.h"

#include <deque>
#include <shaderc/shaderc.h>

namespace kiln::shader {

/// Answers the `#include`s of one compilation through a view, which tracks them. The compiler
/// knows each file by a plain alias, so that no file name can confuse its messages.
class Includer
{
public:
    Includer(FileView &files, const QString &mainPath);

    /// The options must not be used after this includer has gone.
    void serve(shaderc_compile_options_t options);
    [[nodiscard]] QByteArray aliasOf(const QString &path);
    /// Empty for a text that is no alias.
    [[nodiscard]] QString pathOf(const QString &alias) const;
    [[nodiscard]] Diagnostics warnings() const { return m_warnings; }

private:
    struct Answer
    {
        QByteArray alias; ///< Empty if `content` is an error message.
        QByteArray content;
        shaderc_include_result result{};
    };

    Result<Answer> include(const QString &typed, const QString &from, size_t depth);

    FileView &m_files;
    Diagnostics m_warnings;
    QStringList m_paths;
    QSet<QString> m_onlyOnce;
    std::deque<Answer> m_answers;
};

} // namespace kiln::shader
