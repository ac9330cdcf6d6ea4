"""The least that makes an xlsx or an ods file."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as file:
        for name, text in parts.items():
            file.writestr(name, text)
    return out.getvalue()


def xlsx(sheets):
    """Each sheet is its cells by their addresses, such as B2."""

    def cell(address, value):
        if isinstance(value, str):
            kind, inner = (
                ("e", f"<v>{value}</v>") if value[0] == "#" else ("inlineStr", f"<is><t>{value}</t></is>")
            )
            return f'<row><c r="{address}" t="{kind}">{inner}</c></row>'
        return f'<row><c r="{address}"><v>{value}</v></c></row>'

    listed = (f'<sheet name="{name}" sheetId="{at}" r:id="s{at}"/>' for at, name in enumerate(sheets, 1))
    targets = (
        f'<Relationship Id="s{at}" Type="{_OFFICE}/worksheet" Target="worksheets/{at}.xml"/>'
        for at in range(1, len(sheets) + 1)
    )
    main = f'<Relationship Id="b" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{_OFFICE}"><sheets>{"".join(listed)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{''.join(targets)}</Relationships>",
    }
    for at, cells in enumerate(sheets.values(), 1):
        rows = "".join(cell(*each) for each in cells.items())
        parts[f"xl/worksheets/{at}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts)


def ods(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind, field = ("date", "date-value") if isinstance(value, date) else ("float", "value")
        return f'<table:table-cell office:value-type="{kind}" office:{field}="{value}"/>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = f'<table:table table:name="Scores">{table}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document>{table}</office:document>",
        }
    )
