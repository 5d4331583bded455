#include "app/cli/build_options.h"
#include "app/cli/live_loop.h"
#include "core/workspace/serve/server.h"

#include <QDir>

namespace kiln::cli {
namespace {

Result<ServeOptions> readServeOptions(const QCommandLineParser &parser)
{
    ServeOptions options{.host = parser.value("host"),
                         .token = parser.isSet("token") ? parser.value("token") : qEnvironmentVariable("KILN_TOKEN")};
    if (parser.isSet("web-root"))
        options.webRoot = QDir(parser.value("web-root")).absolutePath();
    for (const auto &[name, port] :
         {std::pair("static-port", &options.staticPort), std::pair("content-port", &options.contentPort),
          std::pair("control-port", &options.controlPort)}) {
        if (!parser.isSet(name))
            continue;
        bool isNumber = false;
        *port = parser.value(name).toUShort(&isNumber);
        if (!isNumber)
            return makeError(Tr::tr("--%1 takes a whole number from 0 to %2.").arg(name).arg(maxPort));
    }
    return options;
}

void introduce(const Server &server, const ServeOptions &options, Console &console)
{
    const ServeConfig &config = server.config();
    for (const auto &[label, port] :
         {std::pair(Tr::tr("Web page"), config.staticPort), std::pair(Tr::tr("Content"), config.contentPort),
          std::pair(Tr::tr("Control"), config.controlPort)}) {
        const QString line = label.leftJustified(12) + u' ' + server.url(port);
        // The JSON document comes only at the end, too late for a script that let the system choose the ports.
        console.isJson() ? Console::write(stderr, line.toUtf8() + '\n') : console.say(line);
    }
    // Even with --silent or --json, since there is no other way to learn it.
    if (server.token() != options.token)
        Console::write(stderr, Tr::tr("A rebuild needs this token: %1").arg(server.token()).toUtf8() + '\n');
}

int serve(const Invocation &call)
{
    const auto request = readBuildRequest(call);
    const auto options = request ? readServeOptions(call.parser) : request.error();
    if (!options)
        return call.console.refuseUsage(options.error().message);

    LiveLoop loop(call);
    const auto started = Server::start(loop.project(), *options);
    if (!started)
        return call.console.finish({started.error()});
    Server &server = **started;
    if (call.parser.isSet("save-config")) {
        if (const auto saved = server.config().save(call.session.root()); !saved)
            return call.console.finish({saved.error()});
    }
    QObject::connect(&server, &Server::warned, [&](const Diagnostic &warning) { call.console.report({warning}); });
    QObject::connect(&server, &Server::published, [&](const PublishReport &report) {
        call.console.report(report.build.diagnostics);
        call.console.say(verdictOn(report));
        std::fflush(stdout);
    });
    introduce(server, *options, call.console);
    loop.project().setBuildRequest(*request);
    server.publishIfNeverPublished();
    return loop.run(*request);
}

} // namespace

Command serveCommand()
{
    return {
        .name = "serve",
        .summary = Tr::tr("Build on save, and serve the content and its reload events over HTTP."),
        .options =
            QList<QCommandLineOption>{
                {"host", Tr::tr("The address to listen on. By default, only this machine can connect."), "address",
                 ServeOptions().host},
                {"token", Tr::tr("What a rebuild must send (or KILN_TOKEN). With --host, random by default."), "text"},
                {"web-root", Tr::tr("Serve this as the web folder, even if it is outside the project."), "dir"},
                {"static-port", Tr::tr("The web folder's port. 0 takes a free one."), "port"},
                {"content-port", Tr::tr("The packages' port."), "port"},
                {"control-port", Tr::tr("The port for rebuilds and events."), "port"},
                {{"C", "save-config"}, Tr::tr("Save the settings in force in serve.json.")}}
            + LiveLoop::options(),
        .run = serve};
}

} // namespace kiln::cli
