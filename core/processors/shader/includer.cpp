#include "core/processors/shader/includer.h"

#include "core/base/decoded_text.h"
#include "core/project/processor_info.h"

#include <QRegularExpression>

namespace kiln::shader {
namespace {

constexpr size_t deepestInclude = 32;
constexpr size_t mostIncludes = 4096;
constexpr QLatin1StringView aliasPrefix("kiln_file_");

/// Beside the including file, then in `includePaths`, then from the package's root.
QStringList placesFor(const QString &typed, const QString &from, const ProcessContext &context)
{
    QStringList places{ProcessContext::resolve(from, typed)};
    for (const QString &folder : toStringList(context.settings()["includePaths"]))
        places << ProcessContext::resolve({}, folder + '/' + typed)
               << ProcessContext::resolve(context.sourcePath(), folder + '/' + typed);
    places << ProcessContext::resolve({}, "./" + typed);
    places.removeIf([](const QString &place) { return QDir::isAbsolutePath(place); });
    places.removeDuplicates();
    return places;
}

} // namespace

Includer::Includer(ProcessContext &context, const QString &mainPath) : m_context(context), m_paths{mainPath} {}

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

QString Includer::includedText() const
{
    QString text;
    for (const Answer &answer : m_answers)
        text += QString::fromUtf8(answer.content);
    return text;
}

Result<Includer::Answer> Includer::include(const QString &typed, const QString &from, size_t depth)
{
    if (depth > deepestInclude || m_answers.size() > mostIncludes)
        return makeError(Tr::tr("Files include each other without end. Add #pragma once to \"%1\".").arg(typed));

    const QStringList places = placesFor(typed, from, m_context);
    for (const QString &place : places) {
        const auto path = m_context.variant(place);
        if (!path)
            continue;
        const auto bytes = m_context.read(*path);
        KILN_TRY(bytes);

        // The compiler does not know this pragma.
        static const QRegularExpression once(uR"(^[ \t]*#[ \t]*pragma[ \t]+once\b)"_s,
                                             QRegularExpression::MultilineOption);
        DecodedText decoded = m_onlyOnce.contains(*path) ? DecodedText() : decodeText(*bytes);
        if (decoded.warning)
            m_context.report(decoded.warning->inFile(*path));
        QString &text = decoded.text;
        if (text.contains(once))
            m_onlyOnce.insert(*path);
        return Answer{aliasOf(*path), text.remove(once).toUtf8() + '\n'};
    }
    return makeError(
        Tr::tr("\"%1\" was not found. Kiln looked for: %2. Mend the name, or add its folder to \"includePaths\".")
            .arg(typed, places.join(", ")));
}

} // namespace kiln::shader
