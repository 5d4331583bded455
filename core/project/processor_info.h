#pragma once

#include "core/base/json_reader.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace kiln {

/// How the inspector shows a setting. Its words are translated.
struct SettingLook
{
    struct Choice
    {
        QString value;
        QString guidance; ///< One line on when to choose it.
        QString group;    ///< The heading that it stands under, if any.
    };

    QString label; ///< With none, the name's words are shown.
    QString unit;
    bool isRare = false;   ///< Folded away, unless it is set there.
    QList<Choice> choices; ///< Listed in this order, before the choices that are not here.
};

/// One setting of a processor. Validation, help and the inspector's form all come from this.
struct SettingSpec
{
    enum class Kind {
        Boolean,
        Integer,
        Number,
        Choice,
        Text,
        TextList, ///< One text is taken for a list of one.
        TextMap,  ///< An object; numbers and booleans in it become text.
    };

    QString name;
    Kind kind = Kind::Text;
    QJsonValue defaultValue; ///< Null for a setting that is off until given; users may then write null too.
    QString help;            ///< One translated sentence.
    QStringList choices;
    double minimum = -1e15;
    double maximum = 1e15;
    QString follows; ///< The section whose setting of this name holds, unless this one's own section gives it.
    SettingLook look;

    /// The value in its canonical form, or an error with a position and no file.
    [[nodiscard]] Result<QJsonValue> read(const JsonNode &node) const;
};

/// Settings whose values cannot go together.
struct SettingClash
{
    QStringList names;
    QString message; ///< Translated, with the way out.
};

/// What a built-in processor says about itself.
struct ProcessorInfo
{
    QString name;
    int version = 1;                           ///< Raise it whenever equal input gives other output.
    QString summary;                           ///< One translated sentence.
    QStringList extensions;                    ///< Lower case. The default pipeline sends these to it.
    QMap<QString, qint64> maxBytesByExtension; ///< Limits that take the place of maxSourceBytes for some formats.
    QList<SettingSpec> settings;
    /// Is given every setting. What it finds is refused at the last place that sets one of those named.
    std::optional<SettingClash> (*findClash)(const QJsonObject &settings) = nullptr;
    /// By a source's extension, that of files which do not ship by themselves if it names them: a glTF's buffers.
    QMap<QString, QString> pieceExtensions;
    qint64 maxSourceBytes = 0;      ///< A larger source is refused unread. Zero for no limit.
    QStringList includedExtensions; ///< Of files that its sources include, and that hold names too.
    QStringList stageExtensions;    ///< Files of one name with these make one resource together.
    bool keepsFiles = false;        ///< It takes any file and leaves its format alone, so the type is the extension.

    // For the window and for reports.

    QString icon = u"file"_s;  ///< A name in resources/icons.
    quint32 color = 0;         ///< 0xRRGGBB. With none, its type gets a colour that is left over.
    bool isScene = false;      ///< Its preview is in 3D, and may show other resources.
    bool isEntryPoint = false; ///< A game starts from these, so none is unused.
    /// If it has any, a source is previewed by a run with these, which should be quick and need no other resource.
    QJsonObject draftSettings;

    [[nodiscard]] QJsonObject defaults() const;
    /// The settings that `node` gives, checked. Errors have a position and no file.
    [[nodiscard]] Result<QJsonObject> readSettings(const JsonNode &node) const;
};

using ProcessorInfos = QList<ProcessorInfo>;

[[nodiscard]] const ProcessorInfo *findProcessor(const ProcessorInfos &infos, const QString &name);
/// The built-in that the default pipeline gives resources of this type to, or null.
[[nodiscard]] const ProcessorInfo *processorOfType(const ProcessorInfos &infos, const QString &type);
/// The built-in that reads files with this extension or, if none does, the one that keeps any file.
[[nodiscard]] const ProcessorInfo &processorForExtension(const ProcessorInfos &infos, const QString &extension);

/// `specs`, each with the look that has its name.
[[nodiscard]] QList<SettingSpec> withLooks(QList<SettingSpec> specs, const QMap<QString, SettingLook> &looks);

/// The texts of a TextList setting.
[[nodiscard]] QStringList toStringList(const QJsonValue &value);

} // namespace kiln
