#pragma once

#include "ui/editing/editor.h"

#include <QStackedWidget>

namespace kiln {

class EmptyState;

/// A panel that asks the Editor about the selection, but only while it can be seen.
class SelectionPanel : public QStackedWidget
{
    Q_OBJECT

protected:
    SelectionPanel(Editor &editor, QWidget *parent);

    virtual void refresh() = 0;
    void paintEvent(QPaintEvent *event) override;
    void showMessage(const QString &icon, const QString &title, const QString &hint);

    Editor &m_editor;
    Editor::Asker m_asker;

private:
    EmptyState *m_message;
    bool m_isBehind = true;
};

/// "brick.png", or how many items there are.
[[nodiscard]] QString nameOfPaths(const QStringList &paths);

} // namespace kiln
