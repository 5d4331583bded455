#pragma once

#include "ui/context/project_context.h"

#include <QStackedWidget>

class QLabel;
class QTreeWidget;

namespace kiln {

/// For the selected resource: which file each platform gets, and why it is in its state.
class DetailsPanel : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DetailsPanel(ProjectContext &context, QWidget *parent = nullptr);

private:
    void refresh();
    void describe(const PlatformRow &entry);
    void addPlatform(const QString &platform, const QList<PlatformRow> &rows);

    ProjectContext &m_context;
    QLabel *m_name;
    QLabel *m_facts;
    QLabel *m_reason;
    QTreeWidget *m_platforms;
};

} // namespace kiln
