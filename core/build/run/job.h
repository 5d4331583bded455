#pragma once

#include "core/build/run/trace.h"
#include "core/project/pipeline.h"

namespace kiln {

/// Everything that one processor run is told. It crosses to a worker as JSON.
struct JobOrder
{
    PipelineEntry::Kind kind = PipelineEntry::Kind::Builtin;
    QString processor;
    QJsonObject settings;
    QString projectRoot;
    QString sourcePath;
    QString sourceFile;
    QString sourcePlatform; ///< The platform of the source file, which content.js processors are told.
    QString stem;
    QString scratchFolder; ///< Empty when the job starts, and the job's alone.
    int threadCount = 1;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static JobOrder fromJson(const QJsonObject &json);
};

/// What one processor run gives back. It crosses from a worker as JSON.
struct JobResult
{
    struct File
    {
        QString tail; ///< See Output.
        QString file; ///< Where it was written; empty for the source itself.
    };

    QList<File> outputs;
    QList<Reference> references;
    Diagnostics diagnostics;
    QJsonObject facts;
    QStringList usedFiles;     ///< Absolute paths that an external processor says it read.
    QStringList listedFiles;   ///< The same from a depfile, which may name only files that exist.
    QStringList toolFiles;     ///< Absolute paths of its script and modules.
    bool isOutdated = false;   ///< Its code was replaced while it ran.
    bool causeIsInLog = false; ///< What the processor printed last belongs with its error.

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static JobResult fromJson(const QJsonObject &json);
};

/// Answers a running job's query. Null means "absent".
using Asker = std::function<QJsonValue(const Query &)>;

[[nodiscard]] QJsonObject toJson(const Reference &reference);
[[nodiscard]] Reference referenceFromJson(const QJsonObject &json);

} // namespace kiln
