#include "core/base/json_reader.h"
#include "tests/support/corpus.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

#include <random>

using namespace kiln;

namespace {

QJsonValue randomValue(std::mt19937 &random, int depth)
{
    const QStringList words{"", "a b", "é\n", "ゲーム", "\"'\\/", "😀", "/* // */"};
    switch (random() % (depth < 4 ? 6 : 4)) {
    case 0:
        return {};
    case 1:
        return random() % 2 == 0;
    case 2:
        return int(random()) / 1024.0;
    case 3:
        return words[random() % words.size()];
    default:
        break;
    }
    QJsonArray array;
    QJsonObject object;
    for (unsigned count = random() % 5; count > 0; --count) {
        array.append(randomValue(random, depth + 1));
        object.insert(words[random() % words.size()], array.last());
    }
    return random() % 2 ? QJsonValue(array) : QJsonValue(object);
}

} // namespace

class JsonReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsWhatPeopleType_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "{\"a\": [\"é\", 2]}";
        using Encoder = QStringEncoder;
        QTest::newRow("single quotes") << QByteArray("{'a': ['é', 2]}");
        QTest::newRow("curly quotes") << QByteArray("{“a”: [‘é’, 2]}");
        QTest::newRow("comments and commas") << QByteArray("// x\r\n{a: /* y */ [\"é\", 2,], # z\r\n}");
        QTest::newRow("Markdown fence") << "```json\n" + clean.toUtf8() + "\n```\n";
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(Encoder(Encoder::Utf16BE, Encoder::Flag::WriteBom).encode(clean));
    }

    void readsWhatPeopleType()
    {
        QFETCH(QByteArray, bytes);
        const auto node = parseJson(bytes);
        QVERIFY2(node, qUtf8Printable(node ? QString() : node.error().message));
        QCOMPARE(toJsonText(node->toValue()), "{\"a\":[\"é\",2]}");
    }

    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("code page") << QByteArray("[1,\r\n'\xE9']") << ":2:2: error: The text here is not valid UTF-8";
        QTest::newRow("missing comma") << QByteArray("[1\r\n  2]") << ":2:3: error: Expected a comma";
        QTest::newRow("open bracket") << QByteArray("\n {\"a\": 1") << ":2:2: error: This bracket";
        QTest::newRow("Windows path") << QByteArray(R"(["C:\data"])") << ":1:5: error: A backslash";
        QTest::newRow("repeated key") << QByteArray("{a: 1, a: 2}") << ":1:8: error: \"a\" is given twice";
        QTest::newRow("bare word") << QByteArray("[ps3]") << ":1:2: error: ps3 is not a value";
        QTest::newRow("merge conflict") << QByteArray("[\n<<<<<<< HEAD") << ":2:1: error: The file has an unresolved";
        QTest::newRow("decimal comma") << QByteArray("{a: [0,5], b: 0,5}") << ":1:16: error: A number has no comma";
        QTest::newRow("rich text") << QByteArray(R"({\rtf1\ansi \{\}})") << ":1:1: error: The file was saved as rich";
        QTest::newRow("empty") << QByteArray() << ":1:1: error: The file is empty";
        QTest::newRow("deep") << QByteArray(100'000, '[') << ":1:65: error: Brackets are nested";
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const auto node = parseJson(bytes);
        QVERIFY(!node);
        KILN_VERIFY_CONTAINS(node.error().toString(), message);
    }

    void readsWhateverQtWrites()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const QJsonArray array{randomValue(random, 0), randomValue(random, 0)};
            const auto node = parseJson(QJsonDocument(array).toJson());
            QVERIFY(node);
            QCOMPARE(node->toValue(), QJsonValue(array));
        }
    }
};

QTEST_GUILESS_MAIN(JsonReaderTest)
#include "json_reader_test.moc"
