#include "core/build/run/job.h"

#include <QJsonArray>

namespace kiln {

QJsonObject JobOrder::toJson() const
{
    return {{"kind", int(kind)},
            {"processor", processor},
            {"settings", settings},
            {"projectRoot", projectRoot},
            {"sourcePath", sourcePath},
            {"sourceFile", sourceFile},
            {"sourcePlatform", sourcePlatform},
            {"stem", stem},
            {"scratchFolder", scratchFolder},
            {"threadCount", threadCount}};
}

JobOrder JobOrder::fromJson(const QJsonObject &json)
{
    return {.kind = PipelineEntry::Kind(json["kind"].toInt()),
            .processor = json["processor"].toString(),
            .settings = json["settings"].toObject(),
            .projectRoot = json["projectRoot"].toString(),
            .sourcePath = json["sourcePath"].toString(),
            .sourceFile = json["sourceFile"].toString(),
            .sourcePlatform = json["sourcePlatform"].toString(),
            .stem = json["stem"].toString(),
            .scratchFolder = json["scratchFolder"].toString(),
            .threadCount = json["threadCount"].toInt()};
}

QJsonObject JobResult::toJson() const
{
    QJsonArray outputList, referenceList, diagnosticList;
    for (const File &output : outputs)
        outputList.append(QJsonArray{output.tail, output.file});
    for (const Reference &reference : references)
        referenceList.append(kiln::toJson(reference));
    for (const Diagnostic &diagnostic : diagnostics)
        diagnosticList.append(diagnostic.toJson());
    return {{"outputs", outputList},
            {"references", referenceList},
            {"diagnostics", diagnosticList},
            {"facts", facts},
            {"usedFiles", QJsonArray::fromStringList(usedFiles)},
            {"listedFiles", QJsonArray::fromStringList(listedFiles)},
            {"toolFiles", QJsonArray::fromStringList(toolFiles)},
            {"isOutdated", isOutdated},
            {"causeIsInLog", causeIsInLog}};
}

JobResult JobResult::fromJson(const QJsonObject &json)
{
    JobResult result{.facts = json["facts"].toObject(),
                     .usedFiles = toStringList(json["usedFiles"]),
                     .listedFiles = toStringList(json["listedFiles"]),
                     .toolFiles = toStringList(json["toolFiles"]),
                     .isOutdated = json["isOutdated"].toBool(),
                     .causeIsInLog = json["causeIsInLog"].toBool()};
    for (const auto &output : json["outputs"].toArray())
        result.outputs.append({output.toArray().at(0).toString(), output.toArray().at(1).toString()});
    for (const auto &reference : json["references"].toArray())
        result.references.append(referenceFromJson(reference.toObject()));
    for (const auto &diagnostic : json["diagnostics"].toArray())
        result.diagnostics.append(Diagnostic::fromJson(diagnostic.toObject()));
    return result;
}

QJsonObject toJson(const Reference &reference)
{
    QJsonObject json = Diagnostic{reference.severity, reference.text, reference.file, reference.position}.toJson();
    json.insert("impliedType", reference.impliedType);
    return json;
}

Reference referenceFromJson(const QJsonObject &json)
{
    const Diagnostic place = Diagnostic::fromJson(json);
    return {place.message, json["impliedType"].toString(), place.severity, place.file, place.position};
}

} // namespace kiln
