#include "ui/sizes/package_viewer.h"

#include "core/base/text.h"
#include "core/release/inspect/extraction.h"
#include "ui/sizes/packed_model.h"
#include "ui/sizes/packed_preview.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace kiln::sizes {

PackageViewer *PackageViewer::open(const QString &path, QWidget *parent)
{
    auto *viewer = new PackageViewer(path, parent);
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    viewer->show();
    return viewer;
}

void PackageViewer::choose(const QString &startFolder, QWidget *parent)
{
    auto *dialog = new QFileDialog(parent, tr("Open Package"), startFolder, tr("Packages (*.package);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, parent, [parent](const QString &file) { open(file, parent); });
    dialog->open();
}

PackageViewer::PackageViewer(const QString &path, QWidget *parent)
    : QMainWindow(parent), m_pages(new QStackedWidget),
      m_empty(new EmptyState("package", tr("Reading the package…"), {})),
      m_name(new ElidedLabel({}, TextStyle::Heading)), m_summary(new ElidedLabel({}, TextStyle::Muted)),
      m_integrityIcon(new QLabel), m_integrity(new ElidedLabel), m_model(new PackedModel(this)), m_view(new QTreeView),
      m_preview(new PackedPreview), m_opening([this](const auto &package) { takePackage(*package); }),
      m_verifying([this](const std::shared_ptr<Integrity> &integrity) {
          if (!*integrity)
              showIntegrity(integrity->error().message, severityIcon(Severity::Error));
          else if (**integrity == PackageContents::Integrity::Intact)
              showIntegrity(tr("Intact, by SHA-256."), themedIcon("state-built", Tone::Success));
          else
              showIntegrity(tr("It has no SHA-256 to check it by."), severityIcon(Severity::Info));
      }),
      m_extracting([this](const auto &paths) { finishExtraction(*paths); })
{
    auto *splitter = new QSplitter;
    splitter->addWidget(makeList());
    splitter->addWidget(m_preview);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({460, 660});
    splitter->setBackgroundRole(QPalette::Base);
    splitter->setAutoFillBackground(true);
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(splitter, 1);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(page);
    setCentralWidget(m_pages);

    m_integrity->setObjectName("integrity");
    m_integrityIcon->setContentsMargins(8, 0, 0, 0);
    statusBar()->addWidget(m_integrityIcon);
    statusBar()->addWidget(m_integrity, 1);
    statusBar()->setSizeGripEnabled(false);
    setWindowTitle(QFileInfo(path).fileName());
    resize(QSize(1120, 700).boundedTo(screen()->availableSize()));
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    m_opening.request([path] { return PackageContents::open(path); });
}

PackageViewer::~PackageViewer()
{
    m_isClosing = true;
}

bool PackageViewer::isSettled() const
{
    return m_opening.isIdle() && m_verifying.isIdle() && m_extracting.isIdle() && m_model->isSettled()
           && m_preview->isSettled();
}

QWidget *PackageViewer::makeHeader()
{
    m_extractSelected = new QPushButton(tr("Extract &Selected…"));
    m_extractAll = new QPushButton(tr("&Extract All…"));
    connect(m_extractSelected, &QPushButton::clicked, this, [this] { chooseFolder(true); });
    connect(m_extractAll, &QPushButton::clicked, this, [this] { chooseFolder(false); });
    m_name->setObjectName("packageName");
    m_summary->setObjectName("packageSummary");

    auto *header = new QWidget;
    auto *layout = new QGridLayout(header);
    layout->setContentsMargins(14, 10, 12, 10);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_name, 0, 0);
    layout->addWidget(m_summary, 1, 0);
    layout->addWidget(m_extractSelected, 0, 1, 2, 1);
    layout->addWidget(m_extractAll, 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);
    return header;
}

QWidget *PackageViewer::makeList()
{
    auto *filter = new QLineEdit;
    filter->setObjectName("packageFilter");
    filter->setPlaceholderText(tr("Filter by name, type or file"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->addAction(themedIcon("search", Tone::Muted), QLineEdit::LeadingPosition);
    addAction(tr("Find"), QKeySequence::Find, filter, qOverload<>(&QWidget::setFocus));
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Resources in the package"));
    m_view->setUniformRowHeights(true);
    m_view->setRootIsDecorated(false);
    m_view->setAllColumnsShowFocus(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->sortByColumn(PackedModel::NameColumn, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(PackedModel::NameColumn, QHeaderView::Stretch);
    connect(filter, &QLineEdit::textChanged, m_model, &PackedModel::setFilter);
    connect(m_model, &PackedModel::modelReset, this, &PackageViewer::restoreSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PackageViewer::followSelection);

    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addWidget(filter);
    layout->addWidget(m_view);
    return list;
}

void PackageViewer::takePackage(const Result<PackageContentsPtr> &package)
{
    if (!package)
        return m_empty->setMessage("warning", tr("Cannot open the package"), package.error().message);
    m_package = freedInBackground(*package);
    setWindowTitle(u"%1 (%2)"_s.arg(m_package->name, m_package->platform));
    m_name->setText(windowTitle());
    m_summary->setText(QStringList{formatSize(m_package->size), tr("Resources: %L1").arg(m_package->resources.size()),
                                   QFileInfo(m_package->path).fileName()}
                           .join(u" · "));
    m_model->setPackage(m_package);
    m_pages->setCurrentIndex(1);
    m_view->setFocus();
    showIntegrity(tr("Checking…"), themedIcon("search", Tone::Muted));
    m_verifying.request([this, package = m_package] { return package->verify(&m_isClosing); });
}

void PackageViewer::showIntegrity(const QString &text, const QIcon &icon)
{
    m_integrity->setText(text);
    m_integrityIcon->setPixmap(icon.pixmap({16, 16}, devicePixelRatio()));
}

void PackageViewer::followSelection()
{
    const QModelIndex index = m_view->currentIndex();
    const bool hasSelection = m_view->selectionModel()->hasSelection();
    m_extractAll->setEnabled(m_extracting.isIdle());
    m_extractSelected->setEnabled(hasSelection && m_extracting.isIdle());
    const int resource = hasSelection && index.isValid() ? m_model->rows()[index.row()] : -1;
    if (std::exchange(m_current, resource) != resource)
        m_preview->showResource(m_package, resource);
}

/// The same resource if the filter left it, and otherwise the first.
void PackageViewer::restoreSelection()
{
    const std::vector<int> &rows = m_model->rows();
    const auto row = std::ranges::find(rows, m_current);
    m_view->setCurrentIndex(m_model->index(row == rows.end() ? 0 : int(row - rows.begin()), 0));
    followSelection();
}

void PackageViewer::chooseFolder(bool onlySelected)
{
    ExtractRequest request{.byName = true};
    if (onlySelected) {
        request.resources.emplace();
        for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                request.resources->push_back(m_model->rows()[row]);
        }
    }
    auto *dialog = new QFileDialog(this, tr("Extract Into"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this, request](const QString &folder) mutable {
        request.folder = folder;
        m_extracting.request(
            [this, package = m_package, request] { return extractPackage(*package, request, &m_isClosing); });
        statusBar()->showMessage(tr("Extracting…"));
        followSelection();
    });
    dialog->open();
}

void PackageViewer::finishExtraction(const Result<QStringList> &paths)
{
    constexpr int messageMs = 8000;
    followSelection();
    statusBar()->showMessage(paths ? tr("Files extracted: %L1").arg(paths->size()) : QString(), messageMs);
    if (!paths)
        showError(this, tr("Cannot Extract the Package"), paths.error().toString());
}

} // namespace kiln::sizes
