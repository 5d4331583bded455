#include "core/base/disk.h"
#include "core/project/config_editor.h"
#include "tests/support/test_project.h"

#include <QRandomGenerator>

using namespace kiln;
using namespace kiln::test;

namespace {

const QJsonValue removed(QJsonValue::Undefined);

/// Writes random objects in random styles, with numbered comments wherever one may stand.
struct Typist
{
    QRandomGenerator random;
    bool isStrict = false;
    int comments = 0;

    QString key() { return QChar('a' + random.bounded(4)); }

    QString gap()
    {
        switch (random.bounded(isStrict ? 4 : 7)) {
        case 0:
            return " ";
        case 1:
            return "\n  ";
        case 4:
            return u" /* note%1, } */ "_s.arg(comments++);
        case 5:
            return u" // note%1, \"x\": {\n"_s.arg(comments++);
        default:
            return {};
        }
    }

    QString object(int depth)
    {
        QStringList members;
        for (const QString name : {"c", "a", "b"}) {
            if (random.bounded(2) == 0)
                continue;
            const QString quote = isStrict ? "\"" : QStringList{"\"", "'", ""}[random.bounded(3)];
            const QString value = depth > 0 && random.bounded(2) ? object(depth - 1) : u"\"x, // }\""_s;
            members.append(gap() + quote + name + quote + ": " + value + gap());
        }
        const bool trails = !isStrict && !members.isEmpty() && random.bounded(2);
        return '{' + members.join(',') + (trails ? "," : "") + gap() + '}';
    }
};

QJsonValue valueAt(QJsonValue value, const QStringList &keys)
{
    for (const QString &key : keys)
        value = value.toObject().value(key);
    return value;
}

/// The values that are not objects, by their paths.
QJsonObject leavesOf(const QJsonValue &value, const QString &path = {})
{
    if (!value.isObject())
        return {{path, value}};
    QVariantMap leaves;
    for (const QString &key : value.toObject().keys())
        leaves.insert(leavesOf(value[key], path + key).toVariantMap());
    return QJsonObject::fromVariantMap(leaves);
}

} // namespace

class ConfigEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsOnlyTheMember_data();
    void editsOnlyTheMember();
    void addsToLists();
    void refusesWhatItCannotEdit();
    void keepsLineEndsAndLinks();
    void respectsPermissions();
    void randomEditsKeepEverythingElse();
};

void ConfigEditorTest::editsOnlyTheMember_data()
{
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("path");
    QTest::addColumn<QJsonValue>("value");
    QTest::addColumn<QString>("after");
    const QJsonValue two(2);
    QTest::newRow("no file") << "" << "a/b" << two << "{\n  \"a\": { \"b\": 2 }\n}\n";
    QTest::newRow("replace") << "{ 'a': 1 /* why */, b: 3 }" << "a" << two << "{ 'a': 2 /* why */, b: 3 }";
    QTest::newRow("one line") << "{ \"z\": 1 }" << "a" << two << "{ \"z\": 1, \"a\": 2 }";
    QTest::newRow("tabs") << "{\n\t\"z\": 1 // why\n}" << "a" << two << "{\n\t\"z\": 1, // why\n\t\"a\": 2\n}";
    QTest::newRow("trailing comma") << "{\n  z: 1,\n}" << "a" << two << "{\n  z: 1,\n  \"a\": 2,\n}";
    QTest::newRow("remove last") << "{\n  \"z\": 1,\n  \"a\": 2\n}" << "a" << removed << "{\n  \"z\": 1\n}";
    QTest::newRow("remove first") << "{ \"a\": 2, \"z\": 1 }" << "a" << removed << "{ \"z\": 1 }";
    QTest::newRow("emptied section") << "{ \"z\": 1, \"a\": { \"b\": 2 } }" << "a/b" << removed << "{ \"z\": 1 }";
    QTest::newRow("commented section") << "{ a: { /* why */ b: 2 } }" << "a/b" << removed << "{ a: { /* why */ } }";
    QTest::newRow("remove absent") << "{ z: 1 }" << "a/b" << removed << "{ z: 1 }";
    QTest::newRow("escapes") << "{ a: 1 }" << "a" << QJsonValue("C:\\\"é\"") << "{ a: \"C:\\\\\\\"é\\\"\" }";
}

void ConfigEditorTest::editsOnlyTheMember()
{
    QFETCH(QString, before);
    QFETCH(QString, path);
    QFETCH(QJsonValue, value);
    const auto edited = withMember(before, path.split('/'), value);
    QVERIFY(edited);
    QTEST(*edited, "after");
}

void ConfigEditorTest::addsToLists()
{
    QCOMPARE(*withItem("", "pc"), "[\"pc\"]\n");
    QCOMPARE(*withItem("['pc'] // ours", "web"), "['pc', \"web\"] // ours");
    QCOMPARE(*withItem("[\n  \"pc\" // first\n]", "web"), "[\n  \"pc\", // first\n  \"web\"\n]");
}

void ConfigEditorTest::refusesWhatItCannotEdit()
{
    QCOMPARE(withMember("{\n  \"a\": [1]\n}", {"a", "b"}, 1).error().position, Position(2, 8));
    QVERIFY(!withMember("{ \"a\": ", {"a"}, 1));
    QVERIFY(!withItem("{}", 1));
}

void ConfigEditorTest::keepsLineEndsAndLinks()
{
    const TestProject project;
    project.writeProjectFile("shared.json", "\xEF\xBB\xBF{\r\n  \"a\": 1\r\n}\r\n");
    QVERIFY(QFile::link("shared.json", project.path("link.json")));

    QVERIFY(editConfigFile(project.path("link.json"), {"b"}, true));

    QCOMPARE(contents(project.path("shared.json")), "{\r\n  \"a\": 1,\r\n  \"b\": true\r\n}\r\n");
    QVERIFY(QFileInfo(project.path("link.json")).isSymLink());
}

void ConfigEditorTest::respectsPermissions()
{
    const TestProject project;
    project.writeProjectFile("a.json", R"({"a": 1})");
    const QString file = project.path("a.json");

    QVERIFY(QFile::setPermissions(file, QFile::ReadOwner));
    QVERIFY(!editConfigFile(file, {"a"}, 2));
    QCOMPARE(contents(file), R"({"a": 1})");

    QVERIFY(QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner));
    QVERIFY(editConfigFile(file, {"a"}, 2));
    QVERIFY(disk::hasDrives || !QFile::permissions(file).testFlag(QFile::ReadOther));
}

void ConfigEditorTest::randomEditsKeepEverythingElse()
{
    for (quint32 seed = 0; seed < 3000; ++seed) {
        Typist typist{QRandomGenerator(seed), seed % 3 == 0};
        const QString before = typist.gap() + typist.object(2) + typist.gap();
        const QJsonValue original = parseJsonText(before)->toValue();
        QStringList keys{typist.key()};
        while (keys.size() < 4 && !valueAt(original, keys).isString()
               && (valueAt(original, keys).isObject() || seed % 5 < 2))
            keys.append(typist.key());
        const QJsonValue value = seed % 2 ? QJsonValue(7) : removed;

        const auto after = withMember(before, keys, value);

        const QByteArray story = (before + "\n=> " + keys.join('/') + '\n' + (after ? *after : "refused")).toUtf8();
        QVERIFY2(after && parseJsonText(*after), story);
        QJsonObject expected = leavesOf(original);
        expected.insert(keys.join(""), value);
        QVERIFY2(leavesOf(parseJsonText(*after)->toValue()) == expected, story);
        QVERIFY2(after->count("note") == typist.comments, story);
        QVERIFY2(!typist.isStrict || QJsonDocument::fromJson(after->toUtf8()).isObject(), story);
    }
}

QTEST_GUILESS_MAIN(ConfigEditorTest)
#include "config_editor_test.moc"
