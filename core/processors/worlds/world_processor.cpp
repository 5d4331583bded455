#include "core/processors/worlds/world_processor.h"

#include "core/formats/world/fgd_parser.h"
#include "core/processors/worlds/inputs.h"

namespace kiln::worlds {

Result<Names> WorldProcessor::findNames(const QString &path, FileView &files) const
{
    if (isFgd(path)) {
        const auto bytes = files.read(path);
        const auto file = bytes ? parseFgd(*bytes) : bytes.error();
        KILN_TRY(file);
        Names names;
        for (const auto &[text, position] : file->includes)
            names.append({.text = text, .position = afterQuote(position), .role = Name::Role::Includes});
        return names;
    }
    if (path != files.sourcePath())
        return Names();
    const auto bytes = files.source();
    KILN_TRY(bytes);
    const auto definitions = loadDefinitions(files);
    return findNamesInSource(*bytes, definitions ? *definitions : std::nullopt);
}

Names WorldProcessor::namesInSettings() const
{
    return {{.role = Name::Role::Includes, .setting = definitionsSetting().name}};
}

QStringList WorldProcessor::follow(const Name &name, const QString &holder, FileView &files) const
{
    if (name.setting.isEmpty())
        return Processor::follow(name, holder, files);
    const auto path = findFromSource(files, name.text);
    return path ? QStringList{*path} : QStringList();
}

PropertyNames::PropertyNames(const QList<Reference> &references)
{
    for (const Reference &reference : references)
        m_impliedTypes.insert({reference.position.line, reference.position.column}, reference.impliedType);
}

Name PropertyNames::nameAt(Position place, const QString &value, Position firstLetter, Name::Syntax syntax) const
{
    const auto type = m_impliedTypes.constFind({place.line, place.column});
    if (type == m_impliedTypes.cend())
        return {value, firstLetter, Name::Form::Path, Name::Role::Mentions, syntax};
    return {value, firstLetter, Name::Form::Reference, Name::Role::Refers, syntax, *type};
}

} // namespace kiln::worlds
