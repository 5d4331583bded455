#pragma once

#include "core/release/export/export_request.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace kiln {

class CommandField;
class FolderField;
class ProjectContext;

/// Builds one platform, and exports it to a folder that it remembers for the project. The project must have loaded.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(ProjectContext &context, QWidget *parent);
    /// Cancels an export that is running.
    void reject() override;

private:
    [[nodiscard]] ExportRequest request() const;
    void takeChoices();
    void start();
    void finish(const QString &outcome);

    ProjectContext &m_context;
    QComboBox *m_platform;
    FolderField *m_folder;
    CommandField *m_command;
    QLabel *m_outcome;
    QPushButton *m_export = nullptr;
    bool m_isRunning = false;
};

} // namespace kiln
