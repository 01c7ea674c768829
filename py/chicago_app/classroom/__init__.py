"""A class: how a pupil joins, the teacher's board, and what there is to print for a lesson."""
