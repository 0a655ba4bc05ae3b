"""Class report: gather the hand-ins, and show how the class did."""

from collections.abc import Callable, Sequence
from functools import partial

from rumix_edu.base.errors import RumixError
from rumix_edu.base.place import on_site
from rumix_edu.classroom.code import write_code
from rumix_edu.classroom.folder import LARGEST_ZIP, MOST_FILES, TOO_MANY, add_files, add_folder
from rumix_edu.classroom.report import CAUTION, Report
from rumix_edu.classroom.spreadsheet import spreadsheet
from rumix_edu.paper.document import PAPERS
from rumix_edu.printouts.class_report import pdf_warning, report_pdf
from rumix_edu.screens.desk.results import results
from rumix_edu.theory.wording import capital, verbatim
from rumix_edu.ui.app import App
from rumix_edu.ui.nodes import Child, Download, File, Node, Upload, el
from rumix_edu.ui.parts import box, button, file_button, line, select, text_box


class HandIns(App):
    def __init__(self) -> None:
        super().__init__()
        self.folder, self.paper = "", "a4"
        self._clear()

    def _clear(self) -> None:
        self.report, self.problem = Report(), ""
        self.shown: list[Node] = []
        """Drawn once, because a large class's tables take a while."""

    def _adding(self, add: Callable[[], None]) -> None:
        try:
            add()
            self.shown, self.problem = results(self.report), ""
        except RumixError as error:
            self.problem = verbatim(str(error))

    def _upload(self, files: Sequence[File]) -> None:
        if len(files) > MOST_FILES:
            self.problem = TOO_MANY
        else:
            self._adding(lambda: add_files(self.report, ((f.name, f.data) for f in files)))

    def _read_folder(self) -> None:
        self._adding(lambda: add_folder(self.report, self.folder))

    def _save(self, ending: str, data: bytes) -> None:
        codes = [write_code(group.assignment) for group in self.report.groups()]
        name = "_".join(["class-report", *codes[:3], *["and-more"] * (len(codes) > 3)])
        self.download = Download(f"{name}.{ending}", lambda: data)

    def _csv(self) -> None:
        self._save("csv", spreadsheet(self.report))

    def _pdf(self) -> None:
        self._save("pdf", report_pdf(self.report, self.paper))
        self.problem = verbatim(pdf_warning(self.report))

    def _exports(self) -> Child:
        papers, marked = {paper: capital(paper) for paper in PAPERS}, bool(self.report.read)
        return line(
            button("report-csv", "Download for Excel (CSV)", self._csv if marked else None),
            button("report-pdf", "Download as PDF", self._pdf if marked else None),
            select("report-paper", "Paper", papers, self.paper, partial(setattr, self, "paper")),
            button("report-clear", "Empty the report", self._clear),
        )

    def draw(self) -> Node:
        upload = Upload(self._upload, LARGEST_ZIP, MOST_FILES)
        folder = text_box(
            "report-folder",
            "or type their folder",
            self.folder,
            partial(setattr, self, "folder"),
            placeholder="~/Downloads/hand-ins",
            spellcheck=False,
            data_submit="report-read",
        )
        empty = (
            "Choose all the hand-ins at once, or a zip of them. You can add late ones afterwards."
        )
        return box(
            "report",
            "Class report",
            line(
                file_button("report-files", "Choose hand-ins or a zip", upload),
                None
                if on_site()
                else [folder, button("report-read", "Read the folder", self._read_folder)],
            ),
            el("p.rx-problem", self.problem, role="alert"),
            el("p.rx-heading", self.report.summary if self.shown else empty, role="status"),
            el("p.rx-soft", CAUTION),
            self._exports() if self.shown else None,
            self.shown,
        )
