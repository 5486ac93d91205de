"""How far each learner has come in lessons and study lists."""
