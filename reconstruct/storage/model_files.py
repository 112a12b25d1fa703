"""Saving a CP-SAT model in one of OR-Tools' two forms, chosen by the file's ending."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ortools.sat.python.cp_model_helper import CpModelProto, CpSatHelper

from reconstruct.errors import InputError
from reconstruct.storage.sealed_files import Seal

_SEALS = {
    ".pbtxt": Seal("a model", b"# reconstruct model %s\n"),
    # The binary form has no comments. These bytes set its field 1, the model's name, to 34 characters.
    ".pb": Seal("a model", b"\x0a\x22reconstruct model %s"),
}


def check_model_destination(file: str) -> None:
    """Raise the error that saving would, where that can be known before the work is done."""
    _seal_for(file).check_destination(file)


def save_model(file: str, proto: CpModelProto) -> None:
    seal = _seal_for(file)
    with TemporaryDirectory() as folder:
        draft = Path(folder, f"model{Path(file).suffix.lower()}")
        if not CpSatHelper.write_model_to_file(proto, str(draft)):
            raise InputError(f"OR-Tools could not write its draft in {folder}", source=file)
        seal.save(file, draft.read_bytes())


def _seal_for(file: str) -> Seal:
    seal = _SEALS.get(Path(file).suffix.lower())
    if seal is None:
        fix = "End the name with .pbtxt for text, or with .pb for binary."
        raise InputError("the name does not say which form to write", fix=fix, source=file or "--out")
    return seal
