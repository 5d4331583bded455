#include "ui/sizes/size_actions.h"

#include "ui/editing/editor.h"
#include "ui/sizes/package_viewer.h"
#include "ui/sizes/sizes_window.h"
#include "ui/style/icons.h"

namespace kiln {

QAction *makeSizesAction(Editor &editor, QWidget *window)
{
    auto *action = new QAction(themedIcon("treemap"), Tr::tr("Si&zes"), window);
    action->setObjectName("sizes");
    action->setShortcut(Qt::CTRL | Qt::Key_M);
    action->setToolTip(Tr::tr("Shows what the packages weigh, and what has grown."));
    QObject::connect(action, &QAction::triggered, window, [&editor, window] {
        auto *sizes = window->findChild<sizes::SizesWindow *>(Qt::FindDirectChildrenOnly);
        if (!sizes)
            sizes = new sizes::SizesWindow(editor, window);
        sizes->show();
        sizes->raise();
        sizes->activateWindow();
    });
    QObject::connect(&editor.context(), &ProjectContext::workspaceChanged, action,
                     [window] { delete window->findChild<sizes::SizesWindow *>(Qt::FindDirectChildrenOnly); });
    return action;
}

QAction *makeOpenPackageAction(ProjectContext &context, QWidget *window)
{
    auto *action = new QAction(themedIcon("package"), Tr::tr("Open Pac&kage…"), window);
    action->setObjectName("openPackage");
    QObject::connect(action, &QAction::triggered, window, [&context, window] {
        const auto &project = context.snapshot()->project;
        const QString published =
            project ? project->absolute(project->publishing.publish) + '/' + project->name() : QString();
        sizes::PackageViewer::choose(QFileInfo::exists(published) ? published : context.root(), window);
    });
    return action;
}

} // namespace kiln
