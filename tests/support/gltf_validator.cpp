#include "tests/support/gltf_validator.h"

#include "tests/support/corpus.h"
#include "tests/support/run_program.h"

#include <QJsonDocument>
#include <QtEndian>

namespace kiln::test {

QString gltfErrors(const QStringList &files)
{
    const ProgramRun run = runProgram("node", QStringList{checkoutPath("tests/support/validate_gltf.mjs")} + files);
    return run.exitCode == 0 ? QString() : "gltf-validator: " + QString::fromUtf8(run.transcript());
}

QJsonObject glbJson(const QByteArray &glb)
{
    constexpr qsizetype lengthOffset = 12;
    constexpr qsizetype jsonOffset = 20;
    if (glb.size() < jsonOffset)
        return {};
    const auto length = qFromLittleEndian<quint32>(glb.constData() + lengthOffset);
    return QJsonDocument::fromJson(glb.mid(jsonOffset, length)).object();
}

} // namespace kiln::test
