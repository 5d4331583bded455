#include "ui/editing/selection_panel.h"

#include "ui/style/empty_state.h"

namespace kiln {

SelectionPanel::SelectionPanel(Editor &editor, QWidget *parent)
    : QStackedWidget(parent), m_editor(editor), m_message(new EmptyState)
{
    addWidget(m_message);
    const auto refreshIfSeen = [this] {
        m_isBehind = !isVisible() || visibleRegion().isEmpty();
        if (!m_isBehind)
            refresh();
    };
    connect(&editor, &Editor::changed, this, refreshIfSeen);
    connect(&editor.context(), &ProjectContext::selectionChanged, this, refreshIfSeen);
}

/// A dock behind another tab is never hidden, so only painting tells that it has come forward.
void SelectionPanel::paintEvent(QPaintEvent *event)
{
    QStackedWidget::paintEvent(event);
    if (std::exchange(m_isBehind, false))
        QMetaObject::invokeMethod(this, &SelectionPanel::refresh, Qt::QueuedConnection);
}

void SelectionPanel::showMessage(const QString &icon, const QString &title, const QString &hint)
{
    m_message->setMessage(icon, title, hint);
    setCurrentWidget(m_message);
}

QString nameOfPaths(const QStringList &paths)
{
    if (paths.size() != 1)
        return Tr::tr("%n item(s)", nullptr, int(paths.size()));
    const QString &path = paths.first();
    return withinPackage(path).isEmpty() ? packageOf(path) : lastPartOf(path);
}

} // namespace kiln
