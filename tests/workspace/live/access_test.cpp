#include "core/workspace/serve/access.h"

#include <QTest>

using namespace kiln;

/// The rules for addresses other than loopback, which no test listens on.
class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void otherAddressesAlwaysHaveAToken();
    void decidesWhomToAnswer_data();
    void decidesWhomToAnswer();
    void decidesWhoMayRebuild_data();
    void decidesWhoMayRebuild();
};

void AccessTest::otherAddressesAlwaysHaveAToken()
{
    QCOMPARE(tokenFor({}, true), "");
    QCOMPARE(tokenFor("chosen", false), "chosen");
    QCOMPARE(tokenFor({}, false).size(), 32);
    QCOMPARE_NE(tokenFor({}, false), tokenFor({}, false));
}

void AccessTest::decidesWhomToAnswer_data()
{
    QTest::addColumn<QString>("url");
    QTest::addColumn<QString>("origin");
    QTest::addColumn<bool>("isAnswered");
    QTest::newRow("a phone, by number") << "http://192.0.2.7:2/" << "http://192.0.2.7:1" << true;
    QTest::newRow("IPv6") << "http://[2001:db8::7]:2/" << "" << true;
    QTest::newRow("the machine's name") << "http://desk.studio.test:2/" << "http://desk.studio.test:1" << true;
    QTest::newRow("its name on the link") << "http://desk.local:2/" << "" << true;
    QTest::newRow("another name") << "http://site.test:2/" << "" << false;
    QTest::newRow("another name, with the token") << "http://alias.test:2/?token=t" << "" << true;
    QTest::newRow("a page on another machine") << "http://192.0.2.7:2/" << "http://192.0.2.8:1" << false;
}

void AccessTest::decidesWhomToAnswer()
{
    QFETCH(QString, url);
    QFETCH(QString, origin);
    http::Request request{http::Method::Get, QUrl(url)};
    if (!origin.isEmpty())
        request.headers.insert("origin", origin.toUtf8());
    const Access access{"t", 1, {}, "Desk.studio.test"};
    QTEST(!access.refusalToAnswer(request), "isAnswered");
}

void AccessTest::decidesWhoMayRebuild_data()
{
    QTest::addColumn<QString>("token");
    QTest::addColumn<QString>("url");
    QTest::addColumn<QString>("origin");
    QTest::addColumn<int>("status");
    QTest::newRow("a program") << "" << "http://localhost:3/" << "" << 200;
    QTest::newRow("own page") << "" << "http://127.0.0.1:3/" << "http://localhost:1" << 200;
    QTest::newRow("another port") << "" << "http://localhost:3/" << "http://localhost:2" << 403;
    QTest::newRow("a local file") << "" << "http://localhost:3/" << "null" << 403;
    QTest::newRow("a name that leads here") << "" << "http://site.test:3/" << "http://site.test:1" << 403;
    QTest::newRow("a name like loopback") << "" << "http://localhost:3/" << "http://127.0.0.1.test:1" << 403;
    QTest::newRow("allowed") << "" << "http://localhost:3/" << "https://tools.test" << 200;
    QTest::newRow("no token") << "t" << "http://desk.test:3/" << "" << 401;
    QTest::newRow("allowed, no token") << "t" << "http://desk.test:3/" << "https://tools.test" << 401;
    QTest::newRow("token, own page") << "t" << "http://desk.test:3/?token=t" << "http://desk.test:1" << 200;
    QTest::newRow("token, other page") << "t" << "http://desk.test:3/?token=t" << "http://site.test:1" << 403;
}

void AccessTest::decidesWhoMayRebuild()
{
    QFETCH(QString, token);
    QFETCH(QString, url);
    QFETCH(QString, origin);
    http::Request request{http::Method::Post, QUrl(url)};
    if (!origin.isEmpty())
        request.headers.insert("origin", origin.toUtf8());
    const Access access{token, 1, {originOf(QUrl("HTTPS://Tools.test:443/page"))}};
    auto refusal = access.refusalToRebuild(request);
    if (!refusal)
        refusal = access.refusalToAnswer(request);
    QTEST(int(refusal ? refusal->status : http::Status::Ok), "status");
}

QTEST_APPLESS_MAIN(AccessTest)
#include "access_test.moc"
