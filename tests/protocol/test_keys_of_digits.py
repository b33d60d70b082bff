from holecard.protocol.patch import apply_patch, make_patch


def test_an_amount_or_an_id_that_is_all_digits_is_patched_as_a_key():
    def view(votes, emoji):
        return {
            "counts": {"1000": votes},
            "avatars": {"0123456789012345": {"emoji": emoji}},
            "seats": [votes],
        }

    patched, new = view(1, "🦊"), view(2, "🐼")
    apply_patch(patched, make_patch(patched, new))
    assert patched == new
