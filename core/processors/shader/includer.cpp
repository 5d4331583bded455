#include "core/processors/shader/includer.h"

#include "core/base/decoded_text.h"
#include "core/processors/shader/include_names.h"

#include <QRegularExpression>

namespace kiln::shader {
namespace {

constexpr size_t deepestInclude = 32;
constexpr size_t mostIncludes = 4096;
constexpr QLatin1StringView aliasPrefix("kiln_file_");

} // namespace

Includer::Includer(FileView &files, const QString &mainPath) : m_files(files), m_paths{mainPath} {}

void Includer::serve(shaderc_compile_options_t options)
{
    const auto resolve = [](void *data, const char *typed, int, const char *alias, size_t depth) {
        auto &self = *static_cast<Includer *>(data);
        const auto included = self.include(QString::fromUtf8(typed), self.pathOf(QString::fromUtf8(alias)), depth);
        Answer &answer =
            self.m_answers.emplace_back(included ? *included : Answer{.content = included.error().message.toUtf8()});
        answer.result = {answer.alias.constData(), size_t(answer.alias.size()), answer.content.constData(),
                         size_t(answer.content.size())};
        return &answer.result;
    };
    shaderc_compile_options_set_include_callbacks(options, resolve, [](void *, shaderc_include_result *) {}, this);
}

QByteArray Includer::aliasOf(const QString &path)
{
    if (!m_paths.contains(path))
        m_paths << path;
    return QString(aliasPrefix + QString::number(m_paths.indexOf(path))).toLatin1();
}

QString Includer::pathOf(const QString &alias) const
{
    return alias.startsWith(aliasPrefix) ? m_paths.value(alias.sliced(aliasPrefix.size()).toInt()) : QString();
}

Result<Includer::Answer> Includer::include(const QString &typed, const QString &from, size_t depth)
{
    if (depth > deepestInclude || m_answers.size() > mostIncludes)
        return makeError(Tr::tr("Files include each other without end. Add #pragma once to \"%1\".").arg(typed));

    const auto path = findInclude(typed, from, m_files);
    KILN_TRY(path);
    const auto bytes = m_files.read(*path);
    KILN_TRY(bytes);

    // The compiler does not know this pragma.
    static const QRegularExpression once(uR"(^[ \t]*#[ \t]*pragma[ \t]+once\b)"_s, QRegularExpression::MultilineOption);
    DecodedText decoded = m_onlyOnce.contains(*path) ? DecodedText() : decodeText(*bytes);
    if (decoded.warning)
        m_warnings << decoded.warning->inFile(*path);
    QString &text = decoded.text;
    if (text.contains(once))
        m_onlyOnce.insert(*path);
    return Answer{aliasOf(*path), text.remove(once).toUtf8() + '\n'};
}

} // namespace kiln::shader
