#include "core/project/config_editor.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"
#include "core/project/write_checks.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace kiln {
namespace {

/// JSON on one line, spaced as people write it.
QString inlineText(const QJsonValue &value)
{
    QStringList parts;
    if (value.isArray()) {
        for (const auto &item : value.toArray())
            parts.append(inlineText(item));
        return '[' + parts.join(u", ") + ']';
    }
    if (!value.isObject())
        return toJsonText(value);
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        parts.append(toJsonText(member.key()) + ": " + inlineText(member.value()));
    return parts.isEmpty() ? u"{}"_s : "{ " + parts.join(u", ") + " }";
}

qsizetype lineStart(const QString &text, qsizetype offset)
{
    return offset == 0 ? 0 : text.lastIndexOf(u'\n', offset - 1) + 1;
}

bool isBlank(const QString &text, qsizetype from, qsizetype to)
{
    return QStringView(text).sliced(from, to - from).trimmed().isEmpty();
}

/// The comma that follows a value, past any comments, or -1.
qsizetype commaAfter(const QString &text, const JsonNode &value)
{
    for (qsizetype at = value.end; at >= 0 && at < text.size(); ++at) {
        const QStringView rest = QStringView(text).sliced(at);
        if (rest.startsWith(u"/*"))
            at = text.indexOf(u"*/", at + 2) + 1;
        else if (rest.startsWith(u"//") || rest.startsWith(u'#'))
            at = text.indexOf(u'\n', at);
        else if (!rest[0].isSpace())
            return rest[0] == u',' ? at : -1;
    }
    return -1;
}

QString appendChild(QString text, const JsonNode &parent, const QString &child, bool isRoot)
{
    const qsizetype closing = parent.end - 1;
    const qsizetype closingLine = lineStart(text, closing);
    const JsonNode *last = parent.children.empty() ? nullptr : &parent.children.back();
    const bool hasTrailingComma = last && commaAfter(text, *last) >= 0;
    if (isBlank(text, closingLine, closing)) {
        const qsizetype lastBegin = !last ? 0 : parent.isObject() ? last->keyBegin : last->begin;
        const qsizetype lastLine = lineStart(text, lastBegin);
        const QString indent = last && isBlank(text, lastLine, lastBegin)
                                   ? text.mid(lastLine, lastBegin - lastLine)
                                   : text.mid(closingLine, closing - closingLine) + "  ";
        text.insert(closingLine, indent + child + (hasTrailingComma ? ",\n" : "\n"));
    } else if (last) {
        return text.insert(last->end, ", " + child);
    } else {
        text.insert(closing, parent.isArray() ? child : isRoot ? "\n  " + child + '\n' : ' ' + child + ' ');
    }
    return last && !hasTrailingComma ? text.insert(last->end, u',') : text;
}

QString removeMember(QString text, const JsonNode &parent, const JsonNode &member)
{
    const qsizetype comma = commaAfter(text, member);
    if (comma >= 0)
        text.remove(comma, 1);
    qsizetype from = member.keyBegin;
    qsizetype to = member.end;
    while (from > 0 && (text[from - 1] == u' ' || text[from - 1] == u'\t'))
        --from;
    const qsizetype lineEnd = text.indexOf(u'\n', to);
    if (from == lineStart(text, from) && lineEnd >= 0 && isBlank(text, to, lineEnd))
        to = lineEnd + 1;
    text.remove(from, to - from);
    // Strict JSON stays strict.
    if (comma < 0 && parent.children.size() > 1)
        text.remove(commaAfter(text, parent.children[parent.children.size() - 2]), 1);
    return text;
}

bool holdsOnly(const QString &text, const JsonNode &object, const JsonNode &member)
{
    return object.children.size() == 1 && isBlank(text, object.begin + 1, member.keyBegin)
           && text.mid(member.end, object.end - 1 - member.end).remove(u',').trimmed().isEmpty();
}

} // namespace

Result<QString> withMember(const QString &original, const QStringList &keys, const QJsonValue &value)
{
    const QString text = original.trimmed().isEmpty() ? u"{}\n"_s : original;
    const auto root = parseJsonText(text);
    KILN_TRY(root);
    std::vector<const JsonNode *> chain{&*root};
    for (const QString &key : keys) {
        if (!chain.back()->isObject())
            return makeError(Tr::tr("Expected braces here, to hold \"%1\".").arg(key), {}, chain.back()->position);
        if (const JsonNode *member = chain.back()->find(key)) {
            chain.push_back(member);
            continue;
        }
        if (value.isUndefined())
            return text;
        QJsonValue nested = value;
        for (qsizetype i = keys.size() - 1; i >= qsizetype(chain.size()); --i)
            nested = QJsonObject{{keys[i], nested}};
        return appendChild(text, *chain.back(), toJsonText(key) + ": " + inlineText(nested), chain.size() == 1);
    }
    if (!value.isUndefined())
        return QString(text).replace(chain.back()->begin, chain.back()->end - chain.back()->begin, inlineText(value));
    while (chain.size() > 2 && holdsOnly(text, *chain[chain.size() - 2], *chain.back()))
        chain.pop_back();
    return removeMember(text, *chain[chain.size() - 2], *chain.back());
}

Result<QString> withItem(const QString &original, const QJsonValue &value)
{
    const QString text = original.trimmed().isEmpty() ? u"[]\n"_s : original;
    const auto root = parseJsonText(text);
    KILN_TRY(root);
    if (!root->isArray())
        return makeError(Tr::tr("Expected a list in square brackets here."), {}, root->position);
    return appendChild(text, *root, inlineText(value), true);
}

Result<QString> withoutItem(const QString &text, size_t index)
{
    auto root = parseJsonText(text);
    KILN_TRY(root);
    JsonNode &item = root->children.at(index);
    item.keyBegin = item.begin;
    return removeMember(text, *root, item);
}

Result<void> editConfigFile(const QString &file, const QStringList &keys, const QJsonValue &value)
{
    const QFileInfo info(file);
    const auto bytes = info.exists() ? readFile(file, maxJsonBytes) : QByteArray();
    KILN_TRY(bytes);
    const auto before = decodeText(*bytes).exact();
    auto text = before ? withMember(*before, keys, value) : before;
    if (!text)
        return text.error().inFile(file);
    if (*text == *before)
        return {};
    if (bytes->contains('\r'))
        text->replace(u'\n', "\r\n"_L1);
    if (!info.exists())
        return writeFile(file, text->toUtf8(), AtomicFile::Durability::Synced);

    const QFile::Permissions permissions = info.permissions();
    KILN_TRY(checkNotReadOnly(file, permissions));
    KILN_TRY(writeFile(info.canonicalFilePath(), text->toUtf8(), AtomicFile::Durability::Synced));
    QFile::setPermissions(file, permissions);
    return {};
}

} // namespace kiln
