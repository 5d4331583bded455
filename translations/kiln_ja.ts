<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>"%1" inherits from "%2", which is not defined.</source>
        <translation>「%1」は未定義の「%2」を継承しています。</translation>
    </message>
    <message>
        <source>These types inherit in a cycle: %1. Remove one of the bases.</source>
        <translation>次のタイプの継承が循環しています: %1。基底のどれかを外してください。</translation>
    </message>
    <message>
        <source>Inheritance goes more than %1 levels deep here.</source>
        <translation>ここで継承が %1 階層を超えています。</translation>
    </message>
</context>
<context>
    <name>kiln::BuildActions</name>
    <message>
        <source>%L1 processed</source>
        <translation>処理 %L1 件</translation>
    </message>
    <message>
        <source>%L1 from the cache</source>
        <translation>キャッシュから %L1 件</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>削除 %L1 件</translation>
    </message>
    <message>
        <source>Cancelled. What was finished is kept.</source>
        <translation>キャンセルしました。完了した分は残ります。</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>すべて最新です。</translation>
    </message>
    <message>
        <source>Finished in %1: %2</source>
        <translation>%1 で完了: %2</translation>
    </message>
    <message>
        <source>&amp;Build Changed</source>
        <translation>変更分をビルド(&amp;B)</translation>
    </message>
    <message>
        <source>Builds whatever is new, stale or failed.</source>
        <translation>新規、要更新、失敗のものをビルドします。</translation>
    </message>
    <message>
        <source>Build &amp;Selected</source>
        <translation>選択分をビルド(&amp;S)</translation>
    </message>
    <message>
        <source>Builds what changed among the selected rows.</source>
        <translation>選択した行のうち、変更されたものをビルドします。</translation>
    </message>
    <message>
        <source>&amp;Rebuild</source>
        <translation>リビルド(&amp;R)</translation>
    </message>
    <message>
        <source>Builds everything again, without the cache.</source>
        <translation>キャッシュを使わずに、すべてビルドし直します。</translation>
    </message>
    <message>
        <source>Rebuild S&amp;elected</source>
        <translation>選択分をリビルド(&amp;E)</translation>
    </message>
    <message>
        <source>Builds the selected rows again, without the cache.</source>
        <translation>キャッシュを使わずに、選択した行をビルドし直します。</translation>
    </message>
    <message>
        <source>Chec&amp;k for Changes</source>
        <translation>変更を確認(&amp;K)</translation>
    </message>
    <message>
        <source>Looks at the sources again, and builds nothing.</source>
        <translation>ソースを調べ直します。ビルドはしません。</translation>
    </message>
    <message>
        <source>C&amp;lean</source>
        <translation>クリーン(&amp;L)</translation>
    </message>
    <message>
        <source>Deletes the built files. Sources and published versions stay.</source>
        <translation>ビルド済みファイルを削除します。ソースと公開済みバージョンは残ります。</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>Stops, and keeps what is finished.</source>
        <translation>中止します。完了した分は残ります。</translation>
    </message>
    <message>
        <source>&amp;Publish…</source>
        <translation>公開(&amp;P)…</translation>
    </message>
    <message>
        <source>Packs a new version for players.</source>
        <translation>プレイヤー向けの新しいバージョンを作成します。</translation>
    </message>
    <message>
        <source>Nothing was built, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、何もビルドしませんでした。</translation>
    </message>
    <message>
        <source>The built files are deleted. The next build takes them from the cache.</source>
        <translation>ビルド済みファイルを削除しました。次のビルドでキャッシュから復元されます。</translation>
    </message>
</context>
<context>
    <name>kiln::ChoicesPage</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>&amp;Remember the channel and the folder for this project</source>
        <translation>このプロジェクトのチャンネルとフォルダーを記憶する(&amp;R)</translation>
    </message>
    <message>
        <source>What to publish</source>
        <translation>公開する内容</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>&amp;Platforms</source>
        <translation>プラットフォーム(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;ackages</source>
        <translation>パッケージ(&amp;A)</translation>
    </message>
    <message>
        <source>What you leave out keeps its files from the last version.</source>
        <translation>選ばなかったものは、前のバージョンのファイルを引き継ぎます。</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>チャンネル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>フォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Choose at least one platform and one package.</source>
        <translation>プラットフォームとパッケージを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>Give the channel a plain name, such as dev, beta or live.</source>
        <translation>チャンネルには dev、beta、live のような単純な名前を付けてください。</translation>
    </message>
    <message>
        <source>Choose a folder to publish to.</source>
        <translation>公開先のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Goes to %1</source>
        <translation>公開先: %1</translation>
    </message>
</context>
<context>
    <name>kiln::DetailsPanel</name>
    <message>
        <source>The file that each platform gets</source>
        <translation>各プラットフォームで使われるファイル</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>使用ファイル</translation>
    </message>
    <message>
        <source>As</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>No resource selected</source>
        <translation>リソースが選択されていません</translation>
    </message>
    <message>
        <source>Select one to see which file each platform gets.</source>
        <translation>選択すると、各プラットフォームで使われるファイルが表示されます。</translation>
    </message>
    <message>
        <source>tagged %1</source>
        <translation>タグ %1</translation>
    </message>
    <message>
        <source>source %1</source>
        <translation>ソース %1</translation>
    </message>
    <message>
        <source>processor %1</source>
        <translation>プロセッサー %1</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2 で%1: %3</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>オーバーライド</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>継承</translation>
    </message>
</context>
<context>
    <name>kiln::FolderField</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>kiln::LogModel</name>
    <message>
        <source>Resource</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
</context>
<context>
    <name>kiln::LogPanel</name>
    <message>
        <source>Resources in the log</source>
        <translation>ログに表示するリソース</translation>
    </message>
    <message>
        <source>All resources</source>
        <translation>すべてのリソース</translation>
    </message>
    <message>
        <source>Selected resources</source>
        <translation>選択したリソース</translation>
    </message>
    <message>
        <source>Severity in the log</source>
        <translation>ログに表示する重大度</translation>
    </message>
    <message>
        <source>All messages</source>
        <translation>すべてのメッセージ</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告とエラー</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>No messages</source>
        <translation>メッセージはありません</translation>
    </message>
    <message>
        <source>Select a resource to read what its last build printed.</source>
        <translation>リソースを選択すると、前回のビルドの出力を読めます。</translation>
    </message>
    <message>
        <source>Builds print here. For earlier builds, choose “Selected resources” above.</source>
        <translation>ビルドの出力がここに表示されます。以前のビルドは、上で「選択したリソース」を選んでください。</translation>
    </message>
</context>
<context>
    <name>kiln::MainWindow</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>プロジェクトを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>A folder that Kiln or content.js has worked in.</source>
        <translation>Kiln や content.js で使っていたフォルダー。</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translation>新規プロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>An empty project, ready for your own art.</source>
        <translation>自分のアートを入れる、空のプロジェクト。</translation>
    </message>
    <message>
        <source>Try the &amp;Sample…</source>
        <translation>サンプルを試す(&amp;S)…</translation>
    </message>
    <message>
        <source>Ember Isle, a small game for three platforms.</source>
        <translation>3 つのプラットフォーム向けの小さなゲーム、Ember Isle。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったプロジェクト(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>ビルド(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Trust This Project's Programs</source>
        <translation>このプロジェクトのプログラムを信頼する(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Kiln</source>
        <translation>Kiln について(&amp;A)</translation>
    </message>
    <message>
        <source>About Kiln</source>
        <translation>Kiln について</translation>
    </message>
    <message>
        <source>Kiln %1 builds and publishes a game's content for every platform.

It is free software, under the MIT licence. Its translations are model-translated.</source>
        <translation>Kiln %1 は、ゲームのコンテンツを各プラットフォーム向けにビルドして公開します。

MIT ライセンスのフリーソフトウェアです。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>Cannot Open the Project</source>
        <translation>プロジェクトを開けません</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
</context>
<context>
    <name>kiln::NewProjectDialog</name>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Copy the Sample</source>
        <translation>サンプルをコピー</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Location</source>
        <translation>場所(&amp;L)</translation>
    </message>
    <message>
        <source>%1 is a project already.</source>
        <translation>%1 はすでにプロジェクトです。</translation>
    </message>
    <message>
        <source>The project will be in %1.</source>
        <translation>プロジェクトは %1 に作成されます。</translation>
    </message>
    <message>
        <source>Give the project a name that a folder can have.</source>
        <translation>フォルダー名に使える名前を付けてください。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>作成(&amp;C)</translation>
    </message>
</context>
<context>
    <name>kiln::ProblemModel</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
</context>
<context>
    <name>kiln::ProblemsPanel</name>
    <message>
        <source>Stale, by reason</source>
        <translation>要更新を理由別に表示</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題はありません</translation>
    </message>
    <message>
        <source>Errors, warnings and files that nothing builds show here.</source>
        <translation>エラー、警告、ビルドされないファイルがここに表示されます。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Copy Report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題 (%L1)</translation>
    </message>
    <message>
        <source>Ship .%1 Files Unchanged</source>
        <translation>.%1 ファイルをそのまま同梱</translation>
    </message>
    <message>
        <source>Build .%1 Files with “%2”</source>
        <translation>.%1 ファイルを「%2」でビルド</translation>
    </message>
    <message>
        <source>Adds .%1 to pipeline.json.</source>
        <translation>pipeline.json に .%1 を追加します。</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>レポートをクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>kiln::ProgressPage</name>
    <message>
        <source>Publishing</source>
        <translation>公開中</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>公開中…</translation>
    </message>
    <message>
        <source>You can cancel at any moment. Players see the new version only once all of it is written.</source>
        <translation>いつでもキャンセルできます。新しいバージョンは、すべて書き込まれてからプレイヤーに見えるようになります。</translation>
    </message>
</context>
<context>
    <name>kiln::ProjectContext</name>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>No program on this computer opens %1.</source>
        <translation>%1 を開けるプログラムがこのコンピューターにありません。</translation>
    </message>
</context>
<context>
    <name>kiln::PublishWizard</name>
    <message>
        <source>Publish %1</source>
        <translation>%1 を公開</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Publish</source>
        <translation>公開(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完了(&amp;D)</translation>
    </message>
</context>
<context>
    <name>kiln::ReportView</name>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>エラーと警告</translation>
    </message>
    <message>
        <source>Cancelled. The published versions are as they were.</source>
        <translation>キャンセルしました。公開済みのバージョンは変わっていません。</translation>
    </message>
    <message>
        <source>Nothing is published, since the project may not run its programs.</source>
        <translation>プロジェクトのプログラムの実行が許可されていないため、何も公開されません。</translation>
    </message>
    <message>
        <source>Nothing is published until these errors are mended.</source>
        <translation>これらのエラーを直すまで、何も公開されません。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceBrowser</name>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Show Everything</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>&amp;Thumbnails</source>
        <translation>サムネイル(&amp;T)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search by name, or with type:, tag: or state:</source>
        <translation>名前、または type:、tag:、state: で検索</translation>
    </message>
    <message>
        <source>Every word must match. For example: brick type:texture platform:android</source>
        <translation>すべての語に一致するものを探します。例: brick type:texture platform:android</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>すべての状態</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>検索結果: %1</translation>
    </message>
    <message>
        <source>The project's configuration cannot be read</source>
        <translation>プロジェクトの設定を読み込めません</translation>
    </message>
    <message>
        <source>Looking through the project…</source>
        <translation>プロジェクトを調べています…</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものがありません</translation>
    </message>
    <message>
        <source>Try fewer words, or another state.</source>
        <translation>語を減らすか、別の状態を試してください。</translation>
    </message>
    <message>
        <source>No content yet</source>
        <translation>コンテンツがまだありません</translation>
    </message>
    <message>
        <source>Put textures, models, sounds and levels into the project's folder %1.</source>
        <translation>テクスチャ、モデル、サウンド、レベルをプロジェクトの %1 フォルダーに入れてください。</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceModel</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 項目</numerusform>
        </translation>
    </message>
    <message>
        <source>The source is %1.</source>
        <translation>ソースは %1 です。</translation>
    </message>
    <message>
        <source>Built on %1.</source>
        <translation>%1 にビルドしました。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
</context>
<context>
    <name>kiln::ResourceTreeView</name>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
</context>
<context>
    <name>kiln::ResultPage</name>
    <message>
        <source>&amp;Open Folder</source>
        <translation>フォルダーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is published.</source>
        <translation>「%2」のバージョン %1 を公開しました。</translation>
    </message>
    <message>
        <source>Version %1 of “%2” is still the latest: nothing had changed.</source>
        <translation>変更がなかったため、「%2」の最新はバージョン %1 のままです。</translation>
    </message>
</context>
<context>
    <name>kiln::ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Building what changed, to see what would be published.</source>
        <translation>公開される内容を確認するため、変更分をビルドしています。</translation>
    </message>
    <message>
        <source>This will be version %1 of “%2”, with %3 of new packages.</source>
        <translation>「%2」のバージョン %1 になります。新しいパッケージは %3 です。</translation>
    </message>
    <message>
        <source>Nothing has changed since version %1 of “%2”.</source>
        <translation>「%2」のバージョン %1 から変更はありません。</translation>
    </message>
</context>
<context>
    <name>kiln::ThumbnailGrid</name>
    <message>
        <source>Thumbnails</source>
        <translation>サムネイル</translation>
    </message>
</context>
<context>
    <name>kiln::Tr</name>
    <message>
        <source>Builds and publishes a game's content for every platform.</source>
        <translation>ゲームのコンテンツを各プラットフォーム向けにビルドして公開します。</translation>
    </message>
    <message>
        <source>The folder of the project to open.</source>
        <translation>開くプロジェクトのフォルダー。</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>読み込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Free some space and try again.</source>
        <translation>書き込めません: %1。空き容量を増やしてやり直してください。</translation>
    </message>
    <message>
        <source>Cannot write it: %1. Check the folder and its permissions.</source>
        <translation>書き込めません: %1。フォルダーとそのアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>another Kiln</source>
        <translation>別の Kiln</translation>
    </message>
    <message>
        <source>It is in use by %1. Try again when that has finished.</source>
        <translation>%1 が使用中です。終わってからやり直してください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB. Split it.</source>
        <translation>ファイルが上限の %1 MiB を超えています。分割してください。</translation>
    </message>
    <message>
        <source>Cannot make this folder: %1.</source>
        <translation>このフォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>Cannot delete it: %1.</source>
        <translation>削除できません: %1。</translation>
    </message>
    <message>
        <source>The file is empty. Write its contents, or delete it to use the defaults.</source>
        <translation>ファイルが空です。内容を書くか、削除して既定値を使ってください。</translation>
    </message>
    <message>
        <source>There is more text after the end of the data. Remove it, or check the brackets.</source>
        <translation>データの終わりの後にテキストがあります。削除するか、括弧を確認してください。</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with */.</source>
        <translation>このコメントが終わっていません。*/ で閉じてください。</translation>
    </message>
    <message>
        <source>The file has an unresolved merge conflict. Keep one side and remove the markers.</source>
        <translation>未解決のマージ競合があります。どちらかを残し、マーカーを削除してください。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep. Flatten the data.</source>
        <translation>括弧の入れ子が %1 階層を超えています。データを浅くしてください。</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add %1.</source>
        <translation>この括弧が閉じられていません。%1 を追加してください。</translation>
    </message>
    <message>
        <source>Expected a comma or %1 here.</source>
        <translation>ここにはカンマか %1 が必要です。</translation>
    </message>
    <message>
        <source>Expected a name in quotes here.</source>
        <translation>ここには引用符で囲んだ名前が必要です。</translation>
    </message>
    <message>
        <source>"%1" is given twice. Remove one.</source>
        <translation>「%1」が 2 回指定されています。片方を削除してください。</translation>
    </message>
    <message>
        <source>Expected a colon after "%1".</source>
        <translation>「%1」の後にコロンが必要です。</translation>
    </message>
    <message>
        <source>Expected a value here.</source>
        <translation>ここには値が必要です。</translation>
    </message>
    <message>
        <source>%1 is not a value. If it is text, put it in quotes.</source>
        <translation>%1 は値ではありません。テキストなら引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This text has no closing quote on its line. Add one.</source>
        <translation>このテキストの閉じ引用符が同じ行にありません。追加してください。</translation>
    </message>
    <message>
        <source>A backslash starts an escape here. In a path, write / or \\ instead.</source>
        <translation>ここではバックスラッシュがエスケープの開始になります。パスでは / か \\ と書いてください。</translation>
    </message>
    <message>
        <source>Did you mean "%1"?</source>
        <translation>「%1」の間違いではありませんか?</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>The ASTC codec failed: %1.</source>
        <translation>ASTC コーデックが失敗しました: %1。</translation>
    </message>
    <message>
        <source>its groups are nested more than %1 deep</source>
        <translation>グループの入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>its text is not converted to paths, so it would depend on a machine's fonts</source>
        <translation>テキストがパスに変換されていないため、マシンのフォントに依存します</translation>
    </message>
    <message>
        <source>it links to an image instead of embedding it</source>
        <translation>画像が埋め込まれず、リンクされています</translation>
    </message>
    <message>
        <source>Kiln draws SVG without &lt;%1&gt;. If the picture looks wrong, export a PNG beside it.</source>
        <translation>Kiln は &lt;%1&gt; を除いて SVG を描画します。見た目がおかしい場合は、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>it was saved with "better but slower compression"</source>
        <translation>「より高圧縮だが低速な圧縮」で保存されています</translation>
    </message>
    <message>
        <source>it is grey or indexed, and has layer groups, masks or blend modes</source>
        <translation>グレースケールかインデックスカラーで、レイヤーグループ、マスク、描画モードを含んでいます</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>書き出し直してください。</translation>
    </message>
    <message>
        <source>Save it with "Maximize Compatibility" on, or export a PNG beside it.</source>
        <translation>「互換性を優先」をオンにして保存するか、隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>Export a PNG beside it.</source>
        <translation>隣に PNG を書き出してください。</translation>
    </message>
    <message>
        <source>Export it again as an EXR with one RGB or RGBA layer.</source>
        <translation>RGB か RGBA のレイヤーが 1 つの EXR として書き出し直してください。</translation>
    </message>
    <message>
        <source>Export it as a PNG instead.</source>
        <translation>代わりに PNG で書き出してください。</translation>
    </message>
    <message>
        <source>This %1 file cannot be read: %2. %3</source>
        <translation>この %1 ファイルは読み込めません: %2。%3</translation>
    </message>
    <message>
        <source>it is damaged, or uses a feature that is not supported</source>
        <translation>破損しているか、未対応の機能を使っています</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>途中で終わっています</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>The file is empty. Export the image again.</source>
        <translation>ファイルが空です。画像を書き出し直してください。</translation>
    </message>
    <message>
        <source>This is not an image that Kiln reads. Export it as PNG, JPEG, TGA, BMP, TIFF, WebP, SVG, PSD, Krita, XCF, EXR or HDR.</source>
        <translation>Kiln が読める画像ではありません。PNG、JPEG、TGA、BMP、TIFF、WebP、SVG、PSD、Krita、XCF、EXR、HDR のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>its header is damaged, gives no size, or is of a kind that is not supported</source>
        <translation>ヘッダーが破損しているか、サイズがないか、未対応の種類です</translation>
    </message>
    <message>
        <source>The image is %1×%2 pixels, and the limit is %3×%3. Scale it down, or split it.</source>
        <translation>画像は %1×%2 ピクセルで、上限は %3×%3 です。縮小するか分割してください。</translation>
    </message>
    <message>
        <source>The image cannot be opened: %1.</source>
        <translation>画像を開けません: %1。</translation>
    </message>
    <message>
        <source>The texture has no level %1.</source>
        <translation>テクスチャにレベル %1 がありません。</translation>
    </message>
    <message>
        <source>Level %1 of the texture has the wrong length.</source>
        <translation>テクスチャのレベル %1 の長さが正しくありません。</translation>
    </message>
    <message>
        <source>The texture is damaged. Build it again.</source>
        <translation>テクスチャが破損しています。ビルドし直してください。</translation>
    </message>
    <message>
        <source>This is not a kind of texture that Kiln builds.</source>
        <translation>Kiln がビルドする種類のテクスチャではありません。</translation>
    </message>
    <message>
        <source>it changed while being read</source>
        <translation>読み込み中に変更されました</translation>
    </message>
    <message>
        <source>Cannot read this package to make a patch: %1.</source>
        <translation>パッチ作成のためにこのパッケージを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Cannot compress a patch: %1.</source>
        <translation>パッチを圧縮できません: %1。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the file itself. Run git lfs pull.</source>
        <translation>これはファイル本体ではなく Git LFS のポインターです。git lfs pull を実行してください。</translation>
    </message>
    <message>
        <source>It needs "%1", which does not exist. Add the file, or mend its name.</source>
        <translation>必要な「%1」が存在しません。ファイルを追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>Expected a pattern in quotes here, such as "sprites/*.png".</source>
        <translation>ここには "sprites/*.png" のような、引用符で囲んだパターンが必要です。</translation>
    </message>
    <message>
        <source>This Kiln reads atlases of version %1. Update Kiln.</source>
        <translation>この Kiln が読めるアトラスはバージョン %1 です。Kiln を更新してください。</translation>
    </message>
    <message>
        <source>"%1" is a setting. Put {"atlas": {"%1": %2}} into a file named like this one, with .kiln added.</source>
        <translation>「%1」は設定です。このファイル名に .kiln を付けたファイルに {"atlas": {"%1": %2}} と書いてください。</translation>
    </message>
    <message>
        <source>An atlas has "sprites", "exclude" and "version", but no "%1".</source>
        <translation>アトラスにあるのは "sprites"、"exclude"、"version" で、"%1" はありません。</translation>
    </message>
    <message>
        <source>This atlas was already packed by Spine or libGDX. To ship it as it is, send "atlas" to the "copy" processor in pipeline.json.</source>
        <translation>このアトラスは Spine か libGDX でパック済みです。そのまま同梱するには、pipeline.json で "atlas" を "copy" プロセッサーに割り当ててください。</translation>
    </message>
    <message>
        <source>An .atlas file may hold at most 1 MB. Name sprites by pattern, such as "sprites/*.png".</source>
        <translation>.atlas ファイルは 1 MB までです。"sprites/*.png" のようなパターンでスプライトを指定してください。</translation>
    </message>
    <message>
        <source>The atlas names no sprites. Write, for example, {"sprites": ["sprites/*.png"]}.</source>
        <translation>アトラスにスプライトが指定されていません。たとえば {"sprites": ["sprites/*.png"]} と書いてください。</translation>
    </message>
    <message>
        <source>With its extruded edge this sprite is %1×%2 pixels, and the atlas's pages are at most %3×%3. Raise the atlas's "maxSize", or scale the sprite down.</source>
        <translation>縁の拡張を含めるとこのスプライトは %1×%2 ピクセルで、アトラスのページは最大 %3×%3 です。アトラスの "maxSize" を上げるか、スプライトを縮小してください。</translation>
    </message>
    <message>
        <source>Clear pixels between sprites.</source>
        <translation>スプライト間の透明ピクセル数。</translation>
    </message>
    <message>
        <source>Leaves out the clear rows and columns around each sprite.</source>
        <translation>各スプライトの周囲の透明な行と列を除きます。</translation>
    </message>
    <message>
        <source>How many times each sprite's edge is repeated outwards.</source>
        <translation>各スプライトの縁を外側へ繰り返す回数。</translation>
    </message>
    <message>
        <source>The longest side of a page.</source>
        <translation>ページの長辺の長さ。</translation>
    </message>
    <message>
        <source>Packs sprites into texture pages, with a sheet that Phaser and PixiJS read.</source>
        <translation>スプライトをテクスチャページにまとめ、Phaser と PixiJS が読めるシートを付けます。</translation>
    </message>
    <message>
        <source>The atlas needs %1 pages, and the limit is %2. Raise "maxSize", or split it.</source>
        <translation>アトラスには %1 ページ必要ですが、上限は %2 です。"maxSize" を上げるか分割してください。</translation>
    </message>
    <message>
        <source>No image matches "%1". Patterns start from the atlas's folder.</source>
        <translation>「%1」に一致する画像がありません。パターンはアトラスのフォルダーが起点です。</translation>
    </message>
    <message>
        <source>The atlas has no sprites. Add images, or mend its patterns.</source>
        <translation>アトラスにスプライトがありません。画像を追加するか、パターンを直してください。</translation>
    </message>
    <message>
        <source>An atlas may hold at most %1 sprites. Split it.</source>
        <translation>アトラスに入れられるスプライトは %1 個までです。分割してください。</translation>
    </message>
    <message>
        <source>"%1" and "%2" would both be the sprite "%3". Rename or exclude one.</source>
        <translation>「%1」と「%2」がどちらもスプライト「%3」になります。片方の名前を変えるか除外してください。</translation>
    </message>
    <message>
        <source>Ships the file as it is.</source>
        <translation>ファイルをそのまま同梱します。</translation>
    </message>
    <message>
        <source>Turns an XML group of entities into a validated entity tree.</source>
        <translation>XML のエンティティグループを、検証済みのエンティティツリーに変換します。</translation>
    </message>
    <message>
        <source>A zero quaternion is no rotation at all. For none, write 0,0,0,1.</source>
        <translation>ゼロのクォータニオンは回転を表しません。回転なしは 0,0,0,1 と書いてください。</translation>
    </message>
    <message>
        <source>The outermost element must be &lt;group&gt;, not &lt;%1&gt;.</source>
        <translation>最も外側の要素は &lt;%1&gt; ではなく &lt;group&gt; にしてください。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;. A group holds &lt;entity&gt; elements, and they hold &lt;property&gt; elements.</source>
        <translation>&lt;%1&gt; は &lt;%2&gt; の中に置けません。グループには &lt;entity&gt; 要素を、その中には &lt;property&gt; 要素を置きます。</translation>
    </message>
    <message>
        <source>"%1" needs a type attribute.</source>
        <translation>「%1」には type 属性が必要です。</translation>
    </message>
    <message>
        <source>"%1" holds the loose text "%2". Put it in a &lt;property&gt;.</source>
        <translation>「%1」に直接テキスト「%2」が書かれています。&lt;property&gt; の中に入れてください。</translation>
    </message>
    <message>
        <source>The attribute %1 of "%2" is not valid. %3</source>
        <translation>「%2」の属性 %1 が正しくありません。%3</translation>
    </message>
    <message>
        <source>This entity needs a name attribute.</source>
        <translation>このエンティティには name 属性が必要です。</translation>
    </message>
    <message>
        <source>The name "%1" is already used on line %2. Give each entity its own.</source>
        <translation>名前「%1」は %2 行目で使われています。エンティティごとに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>A property of "%1" needs a name attribute.</source>
        <translation>「%1」のプロパティに name 属性が必要です。</translation>
    </message>
    <message>
        <source>The property "%1" of "%2" has both a value attribute and text. Keep one.</source>
        <translation>「%2」のプロパティ「%1」に value 属性とテキストの両方があります。片方にしてください。</translation>
    </message>
    <message>
        <source>"%1" already has the property "%2", on line %3. Remove one.</source>
        <translation>「%1」のプロパティ「%2」は %3 行目にもあります。片方を削除してください。</translation>
    </message>
    <message>
        <source>"%1" has the unknown attribute "%2". &lt;%3&gt; takes: %4.</source>
        <translation>「%1」に不明な属性「%2」があります。&lt;%3&gt; で使えるもの: %4。</translation>
    </message>
    <message>
        <source>"%1" has the parent "%2", which is not in this group.</source>
        <translation>「%1」の親「%2」がこのグループにありません。</translation>
    </message>
    <message>
        <source>"%1" has the parent "%2", but stands inside "%3". Keep one of the two.</source>
        <translation>「%1」の親は「%2」ですが、「%3」の中に書かれています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>This group has no root. One entity must have no parent.</source>
        <translation>このグループにルートがありません。親のないエンティティが 1 つ必要です。</translation>
    </message>
    <message>
        <source>"%1" has no parent, but the group's root is already "%2", on line %3. A group has one root: give this one a parent.</source>
        <translation>「%1」に親がありませんが、グループのルートはすでに %3 行目の「%2」です。ルートは 1 つなので、親を指定してください。</translation>
    </message>
    <message>
        <source>Kiln does not expand &lt;!ENTITY&gt; declarations. Write the text in place.</source>
        <translation>Kiln は &lt;!ENTITY&gt; 宣言を展開しません。テキストを直接書いてください。</translation>
    </message>
    <message>
        <source>This is not well-formed XML. %1</source>
        <translation>整形式の XML ではありません。%1</translation>
    </message>
    <message>
        <source>The model could not be written as glTF.</source>
        <translation>モデルを glTF として書き出せませんでした。</translation>
    </message>
    <message>
        <source>It needs more than the 4 GB that a GLB file can hold. Split it.</source>
        <translation>GLB ファイルの上限である 4 GB を超えます。分割してください。</translation>
    </message>
    <message>
        <source>Its faces do not close it, or it reaches more than %1 units from the origin.</source>
        <translation>面が閉じていないか、原点から %1 ユニットを超えています。</translation>
    </message>
    <message>
        <source>It has no volume: it is flat, or inside out.</source>
        <translation>体積がありません。平らであるか、裏返っています。</translation>
    </message>
    <message>
        <source>It has more than %1 faces.</source>
        <translation>面が %1 個を超えています。</translation>
    </message>
    <message>
        <source>One of its points is not a finite number.</source>
        <translation>有限の数値でない点があります。</translation>
    </message>
    <message>
        <source>The game's units for each of the map's, such as 0.03125.</source>
        <translation>マップの 1 ユニットあたりのゲーム内単位 (例: 0.03125)。</translation>
    </message>
    <message>
        <source>Removes the faces that solid brushes hide.</source>
        <translation>ソリッドブラシに隠れる面を取り除きます。</translation>
    </message>
    <message>
        <source>Faces with these textures are not drawn. A name may have * and ?.</source>
        <translation>これらのテクスチャの面は描画しません。名前には * と ? が使えます。</translation>
    </message>
    <message>
        <source>Gives the brushes of groups, layers and func_detail to the world.</source>
        <translation>グループ、レイヤー、func_detail のブラシをワールドに統合します。</translation>
    </message>
    <message>
        <source>Turns a Quake-style map into an entity tree and meshes.</source>
        <translation>Quake 形式のマップをエンティティツリーとメッシュに変換します。</translation>
    </message>
    <message>
        <source>The WAD "%1" was not found. Put it in any folder of a package.</source>
        <translation>WAD「%1」が見つかりません。パッケージ内の任意のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>Its faces are mapped as if it were %1 × %1.</source>
        <translation>その面は %1 × %1 とみなしてマッピングされます。</translation>
    </message>
    <message>
        <source>The texture "%1" is missing. %2 Add an image of that name, or a WAD that has it.</source>
        <translation>テクスチャ「%1」がありません。%2 同じ名前の画像か、それを含む WAD を追加してください。</translation>
    </message>
    <message>
        <source>The size of the texture "%1" cannot be read from %2. %3</source>
        <translation>テクスチャ「%1」のサイズを %2 から読み取れません。%3</translation>
    </message>
    <message>
        <source>The texture "%1" is %2, which does not ship. See to its settings, or to pipeline.json.</source>
        <translation>テクスチャ「%1」は %2 ですが、同梱されません。その設定か pipeline.json を確認してください。</translation>
    </message>
    <message>
        <source>WAD2 textures have no colours of their own, so they come out grey. Put the game's palette.lmp, of %1 bytes, in any folder of a package.</source>
        <translation>WAD2 のテクスチャは色を持たないため、グレーになります。ゲームの palette.lmp (%1 バイト) をパッケージ内の任意のフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>This brush is left out. %1</source>
        <translation>このブラシは除外されます。%1</translation>
    </message>
    <message>
        <source>This patch is left out. %1</source>
        <translation>このパッチは除外されます。%1</translation>
    </message>
    <message>
        <source>"%1" gives the key "%2" again. This later value is used.</source>
        <translation>「%1」でキー「%2」が重複しています。後の値を使います。</translation>
    </message>
    <message>
        <source>This map has no worldspawn. Add an entity with that classname.</source>
        <translation>このマップに worldspawn がありません。その classname のエンティティを追加してください。</translation>
    </message>
    <message>
        <source>"%1" has no classname.</source>
        <translation>「%1」に classname がありません。</translation>
    </message>
    <message>
        <source>The %1 of "%2" is ignored: "%3" is not in this map.</source>
        <translation>「%2」の %1 は無視されます。「%3」がこのマップにありません。</translation>
    </message>
    <message>
        <source>a key in quotes, a brush or "}"</source>
        <translation>引用符で囲んだキー、ブラシ、または "}"</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>この引用符が同じ行で閉じられていません。</translation>
    </message>
    <message>
        <source>Kiln does not read "%1". Save the map as Standard, Valve 220, Quake 2 or Quake 3.</source>
        <translation>Kiln は「%1」を読めません。マップを Standard、Valve 220、Quake 2、Quake 3 のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>a face or "}"</source>
        <translation>面または "}"</translation>
    </message>
    <message>
        <source>The key "%1" of "%2" is not valid. %3</source>
        <translation>「%2」のキー「%1」が正しくありません。%3</translation>
    </message>
    <message>
        <source>It reaches more than %1 units from the origin.</source>
        <translation>原点から %1 ユニットを超えています。</translation>
    </message>
    <message>
        <source>a value in quotes</source>
        <translation>引用符で囲んだ値</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>この引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Its points must form a grid whose width and height are odd, and at least 3.</source>
        <translation>点は、幅と高さが 3 以上の奇数の格子でなければなりません。</translation>
    </message>
    <message>
        <source>This is not a WAD2 or WAD3 file.</source>
        <translation>WAD2 や WAD3 のファイルではありません。</translation>
    </message>
    <message>
        <source>This WAD's list of contents is damaged. Was the file cut short?</source>
        <translation>この WAD の目次が破損しています。ファイルが途中で切れていませんか?</translation>
    </message>
    <message>
        <source>The texture "%1" in this WAD is damaged.</source>
        <translation>この WAD のテクスチャ「%1」が破損しています。</translation>
    </message>
    <message>
        <source>A DDS file cannot hold %1. Set "container" to "ktx2", or choose a BC format.</source>
        <translation>DDS ファイルには %1 を格納できません。"container" を "ktx2" にするか、BC 形式を選んでください。</translation>
    </message>
    <message>
        <source>There is not enough memory for this texture. Scale it down.</source>
        <translation>このテクスチャにはメモリが足りません。縮小してください。</translation>
    </message>
    <message>
        <source>This .%1 file is in %2 format, and was read as such. Rename it, or export it as %3.</source>
        <translation>この .%1 ファイルは %2 形式のため、その形式で読み込みました。名前を変えるか、%3 で書き出してください。</translation>
    </message>
    <message>
        <source>Turns an image into a texture in a GPU's format, with mipmaps.</source>
        <translation>画像をミップマップ付きの GPU 形式のテクスチャに変換します。</translation>
    </message>
    <message>
        <source>How pixels are stored; auto goes by the usage and the alpha.</source>
        <translation>ピクセルの格納形式。auto は用途とアルファで決まります。</translation>
    </message>
    <message>
        <source>The kind of file, for every format but png.</source>
        <translation>ファイルの種類 (png 以外の形式)。</translation>
    </message>
    <message>
        <source>How hard the encoder tries.</source>
        <translation>エンコーダーがかける手間。</translation>
    </message>
    <message>
        <source>What the values mean; auto goes by the end of the name, such as _n or _orm.</source>
        <translation>値の意味。auto は _n や _orm など名前の末尾で決まります。</translation>
    </message>
    <message>
        <source>Adds every smaller level, down to one pixel.</source>
        <translation>1 ピクセルまでの縮小レベルをすべて追加します。</translation>
    </message>
    <message>
        <source>Scales larger images down until no side is longer.</source>
        <translation>どの辺もこの長さを超えないように画像を縮小します。</translation>
    </message>
    <message>
        <source>Makes each side a power of two.</source>
        <translation>各辺を 2 の累乗にします。</translation>
    </message>
    <message>
        <source>Multiplies colour by alpha.</source>
        <translation>色にアルファを乗算します。</translation>
    </message>
    <message>
        <source>Spreads colour under clear pixels, so that edges have no fringe.</source>
        <translation>縁に色のにじみが出ないよう、透明ピクセルの下に色を広げます。</translation>
    </message>
    <message>
        <source>The threshold of the game's alpha test, such as 0.5: as much passes it in every mipmap.</source>
        <translation>ゲームのアルファテストのしきい値 (例: 0.5)。どのミップマップでも同じ割合が通過します。</translation>
    </message>
    <message>
        <source>Compresses the levels of a KTX2 file with Zstandard.</source>
        <translation>KTX2 ファイルの各レベルを Zstandard で圧縮します。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 は整数ではありません。</translation>
    </message>
    <message>
        <source>%1 has too many digits to be kept exactly.</source>
        <translation>%1 は桁数が多すぎて正確に保持できません。</translation>
    </message>
    <message>
        <source>%1 is below the minimum, %2.</source>
        <translation>%1 は最小値 %2 を下回っています。</translation>
    </message>
    <message>
        <source>%1 is above the maximum, %2.</source>
        <translation>%1 は最大値 %2 を超えています。</translation>
    </message>
    <message>
        <source>"%1" is not among the choices: %2.</source>
        <translation>「%1」は選択肢にありません: %2。</translation>
    </message>
    <message>
        <source>a class name</source>
        <translation>クラス名</translation>
    </message>
    <message>
        <source>a property or "]"</source>
        <translation>プロパティまたは "]"</translation>
    </message>
    <message>
        <source>a choice or "]"</source>
        <translation>選択肢または "]"</translation>
    </message>
    <message>
        <source>Errors not shown: %1.</source>
        <translation>表示していないエラー: %1 件。</translation>
    </message>
    <message>
        <source>Warnings not shown: %1.</source>
        <translation>表示していない警告: %1 件。</translation>
    </message>
    <message>
        <source>The parent of "%1" makes a cycle: %2. Give one of them another parent.</source>
        <translation>「%1」の親が循環しています: %2。どれかの親を変えてください。</translation>
    </message>
    <message>
        <source>The %1 of "%2" is ignored: the root is always at the origin, and not turned. Move its children instead.</source>
        <translation>「%2」の %1 は無視されます。ルートは常に原点にあり、回転しません。代わりに子を動かしてください。</translation>
    </message>
    <message>
        <source>The included file "%1" does not exist.</source>
        <translation>インクルードされたファイル「%1」が存在しません。</translation>
    </message>
    <message>
        <source>Definitions span more than %1 files.</source>
        <translation>定義が %1 個を超えるファイルにまたがっています。</translation>
    </message>
    <message>
        <source>This file is larger than %1. Split it up.</source>
        <translation>このファイルは %1 を超えています。分割してください。</translation>
    </message>
    <message>
        <source>An FGD or JSON file of entity types, which checks properties and gives them types.</source>
        <translation>プロパティを検査して型を与える、エンティティタイプの FGD または JSON ファイル。</translation>
    </message>
    <message>
        <source>The setting definitions names "%1", which is not in this file's folder, in one above it, or in the project's. Add the file, or mend the setting.</source>
        <translation>設定 definitions の「%1」が、このファイルのフォルダー、その上位、プロジェクトのフォルダーのどこにもありません。ファイルを追加するか、設定を直してください。</translation>
    </message>
    <message>
        <source>"%1" is not one of: %2.</source>
        <translation>「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>ここには%1が必要です。</translation>
    </message>
    <message>
        <source>"%1" must be %2.</source>
        <translation>「%1」には%2が必要です。</translation>
    </message>
    <message>
        <source>an object, in braces</source>
        <translation>波括弧で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>Only numbers and vectors have a range.</source>
        <translation>範囲を指定できるのは数値とベクトルだけです。</translation>
    </message>
    <message>
        <source>a value of the property's type</source>
        <translation>プロパティの型の値</translation>
    </message>
    <message>
        <source>a list of values</source>
        <translation>値のリスト</translation>
    </message>
    <message>
        <source>"%1" needs a "type", such as "number".</source>
        <translation>「%1」には "number" などの "type" が必要です。</translation>
    </message>
    <message>
        <source>at least the minimum</source>
        <translation>最小値以上の値</translation>
    </message>
    <message>
        <source>a name such as "model", on a property of the type "resource"</source>
        <translation>"resource" 型のプロパティに付ける "model" などの名前</translation>
    </message>
    <message>
        <source>the name of a type</source>
        <translation>タイプの名前</translation>
    </message>
    <message>
        <source>This Kiln reads version %1 of definitions. Use a newer Kiln.</source>
        <translation>この Kiln が読める定義はバージョン %1 です。新しい Kiln を使ってください。</translation>
    </message>
    <message>
        <source>Definitions need "types": an object with a member for each.</source>
        <translation>定義には、タイプごとのメンバーを持つオブジェクト "types" が必要です。</translation>
    </message>
    <message>
        <source>The file ends where %1 belongs. Was it cut short?</source>
        <translation>%1があるべき位置でファイルが終わっています。途中で切れていませんか?</translation>
    </message>
    <message>
        <source>Expected %1 here, but found "%2".</source>
        <translation>ここには%1が必要ですが、「%2」があります。</translation>
    </message>
    <message>
        <source>The property "%1" of "%2" is not valid. %3</source>
        <translation>「%2」のプロパティ「%1」が正しくありません。%3</translation>
    </message>
    <message>
        <source>It is kept as it is.</source>
        <translation>そのまま残します。</translation>
    </message>
    <message>
        <source>"%1" lacks the property "%2", which the type "%3" requires.</source>
        <translation>「%1」に、タイプ「%3」で必須のプロパティ「%2」がありません。</translation>
    </message>
    <message>
        <source>"%1" has the type "%2", which the definitions do not offer.</source>
        <translation>「%1」のタイプ「%2」は定義にありません。</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>使えるもの: %1。</translation>
    </message>
    <message>
        <source>"%1" has the property "%2", which is not valid for the type "%3".</source>
        <translation>「%1」のプロパティ「%2」は、タイプ「%3」では使えません。</translation>
    </message>
    <message>
        <source>"%1" is not a finite number.</source>
        <translation>「%1」は有限の数値ではありません。</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>数値が足りません。</translation>
    </message>
    <message>
        <source>"%1" is not a number. Write it like -12.5, with no unit.</source>
        <translation>「%1」は数値ではありません。-12.5 のように単位なしで書いてください。</translation>
    </message>
    <message>
        <source>"%1" has %2 numbers where %3 belong.</source>
        <translation>「%1」には数値が %3 個必要ですが、%2 個あります。</translation>
    </message>
    <message>
        <source>"%1" has %2 value where %3 numbers belong.</source>
        <translation>「%1」には数値が %3 個必要ですが、値が %2 個です。</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in 1.5.</source>
        <translation>小数は 1.5 のようにピリオドで書いてください。</translation>
    </message>
    <message>
        <source>"%1" is neither true nor false.</source>
        <translation>「%1」は true でも false でもありません。</translation>
    </message>
    <message>
        <source>"%1" must be %2, not %3.</source>
        <translation>「%1」には %3 ではなく%2が必要です。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>(%1 ～ %2)</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>引用符で囲んだテキストのリスト</translation>
    </message>
    <message>
        <source>names with texts, such as {"name": "value"}</source>
        <translation>{"name": "value"} のような名前とテキストの組</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>Expected settings in braces here, such as {"name": "value"}.</source>
        <translation>ここには {"name": "value"} のような、波括弧で囲んだ設定が必要です。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>使えるもの: %1。</translation>
    </message>
    <message>
        <source>%1 has no setting "%2".</source>
        <translation>%1 に設定「%2」はありません。</translation>
    </message>
    <message>
        <source>Trust This Project?</source>
        <translation>このプロジェクトを信頼しますか?</translation>
    </message>
    <message>
        <source>Building %1 runs the programs below. They can do anything that you can do on this computer, so go on only if you trust the people who made this project. Kiln remembers a yes for this folder.</source>
        <translation>%1 をビルドすると、下のプログラムが実行されます。これらはこのコンピューターであなたと同じ操作ができるため、プロジェクトの作成者を信頼できる場合にのみ続けてください。信頼したことは、このフォルダーについて記憶されます。</translation>
    </message>
    <message>
        <source>Programs that the build would run</source>
        <translation>ビルドで実行されるプログラム</translation>
    </message>
    <message>
        <source>&amp;Trust and Build</source>
        <translation>信頼してビルド(&amp;T)</translation>
    </message>
    <message>
        <source>Do &amp;Not Build</source>
        <translation>ビルドしない(&amp;N)</translation>
    </message>
    <message>
        <source>This project runs its own programs</source>
        <translation>このプロジェクトは独自のプログラムを実行します</translation>
    </message>
    <message>
        <source>Cannot be built until %1 is mended.</source>
        <translation>%1 を直すまでビルドできません。</translation>
    </message>
    <message>
        <source>Nothing builds .%1 files, so they are not shipped.</source>
        <translation>.%1 ファイルはビルドされないため、同梱されません。</translation>
    </message>
    <message>
        <source>%1 built</source>
        <translation>ビルド済み %1</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新規 %1</translation>
    </message>
    <message>
        <source>%1 stale</source>
        <translation>要更新 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>失敗 %1</translation>
    </message>
    <message>
        <source>%1 unhandled</source>
        <translation>対象外 %1</translation>
    </message>
    <message>
        <source>&lt; 1 ms</source>
        <translation>&lt; 1 ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>変更を確認しています…</translation>
    </message>
    <message>
        <source>Building, %1 of %2 done   %3</source>
        <translation>ビルド中 %1 / %2   %3</translation>
    </message>
    <message>
        <source>Packing %1…</source>
        <translation>%1 をパックしています…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>ビルド済み</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Unhandled</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Like the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Kiln will speak this language from its next start.</source>
        <translation>次回の起動からこの言語で表示されます。</translation>
    </message>
</context>
<context>
    <name>kiln::WelcomePage</name>
    <message>
        <source>Your game's content, built for every platform.</source>
        <translation>ゲームのコンテンツを、すべてのプラットフォームへ。</translation>
    </message>
    <message>
        <source>Or drop a project's folder anywhere in this window.</source>
        <translation>プロジェクトのフォルダーをこのウィンドウにドロップしても開けます。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近使ったプロジェクト</translation>
    </message>
    <message>
        <source>Remove from This List</source>
        <translation>この一覧から削除</translation>
    </message>
</context>
<context>
    <name>kiln::Workbench</name>
    <message>
        <source>Tool Bar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;Arrange Panels</source>
        <translation>パネルを配置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
</context>
</TS>
