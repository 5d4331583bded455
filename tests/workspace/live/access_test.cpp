#include "core/workspace/serve/access.h"

#include <QTest>

using namespace kiln;

/// The rules for addresses other than loopback, which no test listens on.
class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void otherAddressesAlwaysHaveAToken();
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
    const auto refusal = Access{token, 1, {originOf(QUrl("HTTPS://Tools.test:443/page"))}}.refusalOf(request);
    QTEST(int(refusal ? refusal->status : http::Status::Ok), "status");
}

QTEST_APPLESS_MAIN(AccessTest)
#include "access_test.moc"
