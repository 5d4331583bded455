#include "core/base/decoded_text.h"

#include <QStringEncoder>
#include <QTest>

using namespace kiln;

class DecodedTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMarkChoosesBeforeTheDeclaration()
    {
        const QString text = u"é\r\n語😀"_s;
        for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            const DecodedText decoded = decodeText(bytes, u"KOI8-R"_s, LineEnds::AsSaved);
            QCOMPARE(decoded.text, text);
            QCOMPARE(decoded.encoding, encoding);
            QVERIFY(decoded.hasMark && !decoded.warning);
        }
    }

    void aDeclarationIsBelieved()
    {
        QCOMPARE(*decodeText("\x80\r\xE9\r\n", u"windows-1252"_s).exact(), u"€\né\n"_s);
        QCOMPARE(*decodeText("\x83\x5C", u"Shift_JIS"_s).exact(), u"ソ"_s);
        QCOMPARE(*decodeText(QByteArrayView("a\0b\0", 4), u"UTF-16LE"_s).exact(), u"ab"_s);
        QCOMPARE(*decodeText("\xCC\xE8\xF0", u"CP1251"_s).exact(), u"Мир"_s);
        QCOMPARE(*decodeText("\xB3", u"ISO-8859-2"_s).exact(), u"ł"_s);
        QCOMPARE(decodeText("a\nb\x83 c", u"Shift_JIS"_s).warning.value().position, Position(2, 2));
        QVERIFY(decodeText("a", u"Klingon"_s).exact().error().message.contains("no encoding called \"Klingon\""));
    }

    void escapesAreNotTakenForUtf8() { QCOMPARE(*decodeText("\x1B$B%=\x1B(B", u"ISO-2022-JP"_s).exact(), u"ソ"_s); }

    void invalidBytesAreNeverGuessedAt()
    {
        const DecodedText decoded = decodeText("one\r\ntw\xE9 \nthree");
        QCOMPARE(decoded.text, u"one\ntw\uFFFD \nthree"_s);
        QCOMPARE(decoded.exact().error().inFile("a").toString(),
                 "a:2:3: error: The text here is not valid UTF-8. Save the file as UTF-8.");
        QCOMPARE(decodeText("cut\n\xC3").warning.value().position, Position(2, 1));
        QVERIFY(decodeText(QByteArrayView("{\0}\0", 4)).warning);
        QVERIFY(!decodeText("\xEF\xBF\xBD").warning);
    }
};

QTEST_GUILESS_MAIN(DecodedTextTest)
#include "decoded_text_test.moc"
