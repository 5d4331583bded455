#include "core/build/store/records.h"

#include "core/base/text.h"
#include "core/build/run/job.h"
#include "core/build/store/packing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace kiln {
namespace {

// StoredTrace::packed is three texts: the observations, the outputs, and the remarks as JSON.
enum Section { Observations, Outputs, Remarks };

std::string_view section(std::string_view packed, Section wanted)
{
    Unpacker reader(packed);
    for (int skipped = 0; skipped < wanted; ++skipped)
        reader.text();
    return reader.text();
}

std::string packOutputs(const std::vector<Output> &outputs, const Digest &source)
{
    Packer writer;
    writer.number(outputs.size());
    for (const Output &output : outputs) {
        writer.text(output.tail);
        writer.number(quint64(output.content.size));
        writer.number(output.content.digest != source);
        if (output.content.digest != source)
            writer.digest(output.content.digest);
    }
    return writer.bytes();
}

QJsonArray toJson(const Diagnostics &diagnostics)
{
    QJsonArray list;
    for (const Diagnostic &diagnostic : diagnostics)
        list.append(diagnostic.toJson());
    return list;
}

Diagnostics diagnosticsFromJson(const QJsonValue &list)
{
    Diagnostics diagnostics;
    for (const auto &entry : list.toArray())
        diagnostics.append(Diagnostic::fromJson(entry.toObject()));
    return diagnostics;
}

QJsonObject parseObject(std::string_view text)
{
    return QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), qsizetype(text.size()))).object();
}

std::string packRemarks(const Trace &trace)
{
    if (trace.references.isEmpty() && trace.diagnostics.isEmpty() && trace.facts.isEmpty() && trace.log.isEmpty())
        return {};
    QJsonArray references;
    for (const Reference &reference : trace.references)
        references.append(toJson(reference));
    const QJsonObject remarks{{"references", references},
                              {"diagnostics", toJson(trace.diagnostics)},
                              {"facts", trace.facts},
                              {"log", trace.log}};
    return QJsonDocument(remarks).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

quint64 TraceKey::hash() const
{
    return fingerprint(path, fingerprint(source.view(), fingerprint(recipe, stem)));
}

std::string packObservations(const std::vector<Observation> &observations)
{
    if (observations.empty())
        return {};
    Packer writer;
    writer.number(observations.size());
    for (const Observation &observation : observations) {
        writer.number(quint64(observation.query.kind));
        writer.text(observation.query.argument);
        writer.digest(observation.answer);
    }
    return writer.bytes();
}

std::vector<Observation> unpackObservations(std::string_view bytes)
{
    Unpacker reader(bytes);
    std::vector<Observation> observations(reader.count());
    for (Observation &observation : observations)
        observation = {{Query::Kind(reader.number()), std::string(reader.text())}, reader.digest()};
    return observations;
}

StoredTrace StoredTrace::pack(TraceKey key, const Trace &trace, qint64 madeAt, int durationMs)
{
    StoredTrace stored{.key = std::move(key),
                       .madeAt = madeAt,
                       .durationMs = durationMs,
                       .hasReferences = !trace.references.isEmpty(),
                       .hasDiagnostics = !trace.diagnostics.isEmpty()};
    for (const Output &output : trace.outputs) {
        stored.outputBytes += output.content.size;
        if (output.content.digest != stored.key.source)
            stored.storedBytes += output.content.size;
    }
    Packer writer;
    writer.text(packObservations(trace.observations));
    writer.text(packOutputs(trace.outputs, stored.key.source));
    writer.text(packRemarks(trace));
    stored.packed = writer.bytes();
    return stored;
}

std::vector<Observation> StoredTrace::observations() const
{
    return unpackObservations(section(packed, Observations));
}

std::vector<Output> StoredTrace::outputs() const
{
    Unpacker reader(section(packed, Outputs));
    std::vector<Output> outputs(reader.count());
    for (Output &output : outputs) {
        output.tail = reader.text();
        output.content.size = qint64(reader.number());
        output.content.digest = reader.number() ? reader.digest() : key.source;
    }
    return outputs;
}

Trace StoredTrace::unpack() const
{
    const QJsonObject remarks = parseObject(section(packed, Remarks));
    Trace trace{.observations = observations(),
                .tools = tools ? *tools : std::vector<Observation>(),
                .outputs = outputs(),
                .diagnostics = diagnosticsFromJson(remarks["diagnostics"]),
                .facts = remarks["facts"].toObject(),
                .log = remarks["log"].toString()};
    for (const auto &reference : remarks["references"].toArray())
        trace.references.append(referenceFromJson(reference.toObject()));
    return trace;
}

std::string StoredTrace::toRow(quint64 toolset) const
{
    Packer writer;
    for (const quint64 number :
         {key.recipe, key.stem, toolset, quint64(madeAt), quint64(outputBytes), quint64(storedBytes),
          quint64(durationMs), quint64(hasReferences), quint64(hasDiagnostics)})
        writer.number(number);
    writer.digest(key.source);
    writer.text(key.path);
    writer.text(packed);
    const quint64 checksum = qToLittleEndian(fingerprint(writer.bytes()));
    return std::string(reinterpret_cast<const char *>(&checksum), sizeof checksum) + writer.bytes();
}

std::optional<StoredTrace> StoredTrace::fromRow(std::string_view row, quint64 &toolset)
{
    const std::string_view body = row.substr(std::min(row.size(), sizeof(quint64)));
    if (body.empty() || qFromLittleEndian<quint64>(row.data()) != fingerprint(body))
        return std::nullopt;
    Unpacker reader(body);
    StoredTrace stored;
    stored.key.recipe = reader.number();
    stored.key.stem = reader.number();
    toolset = reader.number();
    stored.madeAt = qint64(reader.number());
    stored.outputBytes = qint64(reader.number());
    stored.storedBytes = qint64(reader.number());
    stored.durationMs = int(reader.number());
    stored.hasReferences = reader.number() != 0;
    stored.hasDiagnostics = reader.number() != 0;
    stored.key.source = reader.digest();
    stored.key.path = std::string(reader.text());
    stored.packed = std::string(reader.text());
    return reader.isWhole() ? std::optional(std::move(stored)) : std::nullopt;
}

QByteArray Failure::toRow() const
{
    const QJsonObject json{
        {"path", toQString(path)}, {"diagnostics", toJson(diagnostics)}, {"log", log}, {"failedAt", failedAt}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Failure Failure::fromRow(std::string_view row)
{
    const QJsonObject json = parseObject(row);
    return {json["path"].toString().toStdString(), diagnosticsFromJson(json["diagnostics"]), json["log"].toString(),
            json["failedAt"].toInteger()};
}

} // namespace kiln
