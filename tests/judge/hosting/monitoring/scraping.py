"""Reading what /metrics gives."""

from prometheus_client.parser import text_string_to_metric_families


def samples_in(text):
    """By name and label values, the labels in the order of the alphabet."""
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
