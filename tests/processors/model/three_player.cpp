#include "tests/processors/model/three_player.h"

#include "tests/support/test_project.h"

#include <QTemporaryFile>

namespace kiln::test {

void ThreePlayer::expect(const QString &label, const QString &file, std::optional<double> seconds,
                         const QList<QVector3D> &points, int clip)
{
    QJsonArray wanted;
    for (const QVector3D point : points)
        wanted.append(QJsonValue(QJsonArray{point.x(), point.y(), point.z()}));
    add(label, file, seconds, wanted, clip);
}

void ThreePlayer::expectAlike(const QString &label, const QString &file, std::optional<double> seconds,
                              const QString &other, int clip)
{
    add(label, file, seconds, other, clip);
}

void ThreePlayer::add(const QString &label, const QString &file, std::optional<double> seconds,
                      const QJsonValue &wanted, int clip)
{
    QJsonObject pose{{"file", file}, {"clip", clip}, {"wanted", wanted}};
    if (seconds)
        pose["seconds"] = *seconds;
    m_labels << label;
    m_poses << pose;
}

QString ThreePlayer::faults(double tolerance) const
{
    QTemporaryFile list;
    // Under Wine, the player is still Linux's.
    const QByteArray poses = QJsonDocument(m_poses).toJson(QJsonDocument::Compact).replace("\"Z:/", "\"/");
    if (!list.open() || list.write(poses) < 0 || !list.flush())
        return list.errorString();
    const ProgramRun run = runProgram("node", {checkoutPath("tests/processors/model/play_gltf.mjs"), list.fileName()});
    const QJsonArray misfits = QJsonDocument::fromJson(run.output).array();
    if (misfits.isEmpty() || misfits.size() != m_poses.size())
        return "three.js played nothing: " + QString::fromUtf8(run.errors);

    QMap<QString, double> best;
    for (qsizetype i = 0; i < misfits.size(); ++i)
        best[m_labels[i]] = std::min(best.value(m_labels[i], 1e30), misfits[i].toDouble(1e30));
    QStringList lines;
    for (const auto &[label, misfit] : best.asKeyValueRange()) {
        if (misfit > tolerance)
            lines << u"%1 is off by %2%"_s.arg(label).arg(misfit * 100);
    }
    return lines.join('\n');
}

QList<QVector3D> objPoints(const QString &file)
{
    QList<QVector3D> all;
    std::set<qsizetype> used;
    for (const QByteArray &line : contents(file).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words.first() == "v")
            all << QVector3D(words[1].toFloat(), words[2].toFloat(), words[3].toFloat());
        for (qsizetype i = 1; words.first() == "f" && i < words.size(); ++i) {
            if (const int index = words[i].split('/').first().toInt(); index != 0)
                used.insert(index > 0 ? index - 1 : all.size() + index);
        }
    }
    QList<QVector3D> points;
    for (const qsizetype index : used)
        points << all[index];
    return points;
}

} // namespace kiln::test
