"""Making a response: JSON, errors, downloads and the reports that callers share."""
