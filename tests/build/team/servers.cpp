#include "tests/build/team/servers.h"

#include "core/base/files.h"

#include <QSysInfo>
#include <QTcpServer>

#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <sched.h>
#include <unistd.h>

namespace kiln::test {
namespace {

constexpr int patienceMs = 120'000;

constexpr auto slurmConfiguration = R"(ClusterName=kiln
SlurmctldHost=%2(127.0.0.1)
SlurmUser=root
AuthInfo=socket=%1/munge.socket
StateSaveLocation=%1/state
SlurmdSpoolDir=%1/spool
SlurmctldPidFile=%1/slurmctld.pid
SlurmdPidFile=%1/slurmd.pid
TaskProlog=%1/prolog
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
MessageTimeout=60
ReturnToService=2
NodeName=node NodeHostname=%2 NodeAddr=127.0.0.1 CPUs=4 RealMemory=4000
PartitionName=art Nodes=node Default=YES
PartitionName=short Nodes=node MaxTime=1
)";

quint16 freePort()
{
    QTcpServer server;
    return server.listen(QHostAddress::LocalHost) ? server.serverPort() : 0;
}

/// Self-signed, for 127.0.0.1, and followed by its key.
void writeCertificate(const QString &path)
{
    const std::shared_ptr<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
    const std::shared_ptr<X509> certificate(X509_new(), X509_free);
    const std::shared_ptr<X509_EXTENSION> address(
        X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, "IP:127.0.0.1"), X509_EXTENSION_free);
    const std::shared_ptr<BIO> file(BIO_new_file(qPrintable(path), "w"), BIO_free);
    X509 *x509 = certificate.get();
    X509_NAME *name = X509_get_subject_name(x509);
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const uchar *>("cache"), -1, -1, 0);
    X509_set_issuer_name(x509, name);
    X509_set_version(x509, X509_VERSION_3);
    X509_gmtime_adj(X509_getm_notBefore(x509), -3600);
    X509_gmtime_adj(X509_getm_notAfter(x509), 3600);
    X509_add_ext(x509, address.get(), -1);
    X509_set_pubkey(x509, key.get());
    QVERIFY(X509_sign(x509, key.get(), EVP_sha256()) && PEM_write_bio_X509(file.get(), x509)
            && PEM_write_bio_PrivateKey(file.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr));
}

} // namespace

Nginx::Nginx(const QByteArray &directives, bool usesTls) : m_usesTls(usesTls)
{
    QVERIFY(writeFile(m_folder.filePath("writers"), QByteArray("artist:{PLAIN}") + password + '\n'));
    if (usesTls)
        writeCertificate(certificateFile());
    restart(directives);
}

void Nginx::restart(const QByteArray &directives)
{
    m_daemon.reset();
    m_port = freePort();
    const QByteArray tls =
        m_usesTls ? " ssl; ssl_certificate certificate.pem; ssl_certificate_key certificate.pem" : "";
    QByteArray configuration = contents(checkoutPath("packaging/shared-cache/nginx.conf"));
    QVERIFY(configuration.contains("listen 127.0.0.1:8080;"));
    configuration.replace(":8080;", ':' + QByteArray::number(m_port) + tls + ';' + directives);
    QVERIFY(writeFile(m_folder.filePath("nginx.conf"), configuration));
    // It writes this file once it listens.
    const QString started = m_folder.filePath("nginx.pid");
    QFile::remove(started);
    m_daemon.emplace("nginx", QStringList{"-p", m_folder.path(), "-c", "nginx.conf", "-g",
                                          "daemon off; master_process off; user root;"});
    QVERIFY(QTest::qWaitFor([&] { return QFile::exists(started) || m_daemon->hasEnded(); }, patienceMs));
    QVERIFY2(!m_daemon->hasEnded(), m_daemon->output());
}

QString Nginx::url(const QString &userInfo) const
{
    return (m_usesTls ? "https://" : "http://") + (userInfo.isEmpty() ? userInfo : userInfo + '@')
           + "127.0.0.1:" + QString::number(m_port);
}

QString Slurm::isolateNetwork()
{
    if (geteuid() != 0 || unshare(CLONE_NEWNET) != 0)
        return "Slurm needs a network namespace of its own, which only root may make, and not in every container.";
    // Slurm's name look-up wants an address other than 127.0.0.1.
    for (const QString command : {"link set lo up", "address add 127.0.0.2/8 dev lo"}) {
        if (const ProgramRun run = runProgram("ip", command.split(' ')); run.exitCode != 0)
            return "The network namespace cannot be set up: " + run.transcript();
    }
    return {};
}

Slurm::Slurm()
{
    const QString host = QSysInfo::machineHostName().section('.', 0, 0);
    const QString key = m_folder.filePath("munge.key");
    const QString socket = m_folder.filePath("munge.socket");
    QVERIFY(
        writeFile(m_folder.filePath("slurm.conf"), QString(slurmConfiguration).arg(m_folder.path(), host).toUtf8()));
    QVERIFY(writeFile(m_folder.filePath("cgroup.conf"), "CgroupPlugin=disabled\n"));
    const QString prolog = m_folder.filePath("prolog");
    QVERIFY(writeFile(prolog, "#!/bin/sh\nenv > \"$0.environment\"\n"));
    QVERIFY(QFile::setPermissions(prolog, QFile::ReadOwner | QFile::ExeOwner));
    QVERIFY(writeFile(key, QByteArray(64, 'k')));
    QVERIFY(makeFolder(m_folder.filePath("state")) && makeFolder(m_folder.filePath("spool")));
    qputenv("SLURM_CONF", m_folder.filePath("slurm.conf").toUtf8());
    // A task that is killed leaves its temporary folder behind.
    qputenv("TMPDIR", m_folder.path().toUtf8());

    m_munge.emplace("munged", QStringList{"--foreground", "--force", "--key-file=" + key, "--socket=" + socket,
                                          "--pid-file=" + m_folder.filePath("munge.pid"),
                                          "--seed-file=" + m_folder.filePath("munge.seed")});
    QVERIFY2(QTest::qWaitFor([&] { return QFile::exists(socket); }, patienceMs), m_munge->output());
    m_controller.emplace("slurmctld", QStringList{"-D"});
    m_node.emplace("slurmd", QStringList{"-D", "-N", "node"});
    const auto isReady = [] { return runProgram("sinfo", {"--noheader", "--format=%t"}).output.trimmed() == "idle"; };
    const auto hasFailed = [this] { return m_controller->hasEnded() || m_node->hasEnded(); };
    (void)QTest::qWaitFor([&] { return hasFailed() || isReady(); }, patienceMs);
    QVERIFY2(!hasFailed() && isReady(), QByteArray(m_controller->output() + m_node->output()));
}

QByteArray Slurm::lastTaskEnvironment() const
{
    return contents(m_folder.filePath("prolog.environment"));
}

QByteArray Slurm::queue()
{
    return runProgram("squeue", {"--noheader", "--array", "--format=%T"}).transcript().simplified();
}

void makeSample(const TestProject &project)
{
    QVERIFY(removeTree(project.path("packages")));
    const ProgramRun run = project.kiln({"init", "--sample"});
    QVERIFY2(run.exitCode == 0, run.transcript());
}

void runJobsAsScripts(const TestProject &project)
{
    project.writeProjectFile(
        "pipeline.json",
        R"({"job": {"command": ["sh", "-c", ": > \"$1\"; exec sh \"$0\" \"$1\"", "{input}", "{depfile}"]},
        "txt": {"processor": "copy"}})");
}

std::map<QString, QByteArray> targetsOf(const TestProject &project)
{
    auto files = treeOf(project.path("packages"));
    std::erase_if(files, [](const auto &file) { return !file.first.contains(".target/"); });
    return files;
}

} // namespace kiln::test
